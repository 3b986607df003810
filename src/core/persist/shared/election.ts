/** How fit a tab is to make a key's calls. */
export const PAUSED = 0;
export const HIDDEN = 1;
export const VISIBLE = 2;
export type Fitness = typeof PAUSED | typeof HIDDEN | typeof VISIBLE;

/** Below the locks of each fitness: the right to call. It is never stolen, so one tab stops before the next begins. */
const CALLING = -1;
const LOCK_NAMES = ['calling', 'open', 'unpaused', 'visible'];

export function hasWebLocks(): boolean {
  return !!globalThis.navigator?.locks;
}

/**
 * Chooses the one tab that makes a key's calls, by Web Locks, which the browser frees when a tab closes. There is a
 * lock for each fitness. A tab queues for the lock of its own, and with that in hand steals the lesser ones. So only the
 * fittest tab keeps the lowest, and that tab alone asks for the right to call.
 */
export class Election {
  won = false;
  private fitness: Fitness | undefined = undefined;
  private attempt: AbortController | undefined = undefined;

  constructor(
    private readonly key: string,
    private readonly onWin: () => void,
    /** The page may not use locks after all, as in a sandboxed frame. */
    private readonly onRefusal: () => void,
  ) {}

  /** Enters anew with this fitness, or with none withdraws. Gives whether that was a change. */
  enter(fitness: Fitness | undefined): boolean {
    if (fitness === this.fitness) return false;
    this.fitness = fitness;
    this.restart();
    return true;
  }

  private restart(): void {
    this.won = false;
    this.attempt?.abort();
    if (this.fitness === undefined) return;
    this.attempt = new AbortController();
    this.acquire(this.fitness, false, this.attempt.signal);
  }

  private acquire(level: number, steal: boolean, signal: AbortSignal): void {
    const hold = (): Promise<unknown> | undefined => {
      if (signal.aborted) return undefined;
      const untilAborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
      if (level > CALLING) {
        this.acquire(level - 1, level - 1 > CALLING, signal);
      } else {
        this.won = true;
        this.onWin();
      }
      return untilAborted;
    };
    navigator.locks
      .request(`tickloom ${LOCK_NAMES[level - CALLING]} ${this.key}`, steal ? { steal } : { signal }, hold)
      .catch((error) => {
        if (signal.aborted) return;
        if ((error as Error).name === 'AbortError') this.restart();
        else this.onRefusal();
      });
  }
}
