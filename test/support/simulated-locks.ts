interface Request<Owner> {
  owner: Owner;
  name: string;
  grant(): void;
  reject(error: Error): void;
}

const aborted = () => new DOMException('Aborted', 'AbortError');

/** As much of the Web Locks API as tickloom uses. Each grant and each loss waits until the test delivers it. */
export class SimulatedLocks<Owner> {
  /** Of each name's requests, the first holds the lock. */
  private requests: Request<Owner>[] = [];
  private news: { owner: Owner; deliver(): void }[] = [];
  private readonly granted = new Set<Request<Owner>>();
  private readonly currentOwner: () => Owner;

  constructor(currentOwner: () => Owner) {
    this.currentOwner = currentOwner;
  }

  request(name: string, { steal, signal, ifAvailable }: LockOptions, hold: (lock: object | null) => unknown) {
    if (ifAvailable && this.requests.some((other) => other.name === name)) {
      return new Promise((resolve) =>
        this.news.push({ owner: this.currentOwner(), deliver: () => resolve(hold(null)) }),
      );
    }
    return new Promise((resolve, reject) => {
      const grant = () => void Promise.resolve(hold({ name })).then(() => resolve(this.drop(request)));
      const request = { owner: this.currentOwner(), name, grant, reject };
      signal?.addEventListener('abort', () => this.granted.has(request) || (reject(aborted()), this.drop(request)));
      const holder = steal ? this.requests.find((other) => other.name === name) : undefined;
      if (holder) this.news.push({ owner: holder.owner, deliver: () => holder.reject(aborted()) });
      this.requests = steal ? [request, ...this.requests] : [...this.requests, request];
      this.drop(holder);
    });
  }

  next() {
    return this.news.shift();
  }

  /** Frees all that a closed tab held. */
  forget(owner: Owner) {
    this.requests = this.requests.filter((request) => request.owner !== owner);
    this.news = this.news.filter((item) => item.owner !== owner);
    this.drop(undefined);
  }

  private drop(ended: Request<Owner> | undefined) {
    this.requests = this.requests.filter((request) => request !== ended);
    for (const request of this.requests) {
      const isFirst = this.requests.find(({ name }) => name === request.name) === request;
      if (!isFirst || this.granted.has(request)) continue;
      this.granted.add(request);
      this.news.push({ owner: request.owner, deliver: request.grant });
    }
  }
}
