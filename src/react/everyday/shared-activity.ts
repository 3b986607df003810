import { onWindow } from './page-events.js';

/** In wall time: the latest activity of any tab, and when activity began after the last time that all were idle. */
export type Activity = [at: number, since: number];

/**
 * Activity as tabs share it. It is stored, not sent: a frozen tab's timer can fire before its messages arrive, but it
 * can always read the storage first. The methods throw where that is blocked.
 */
export class SharedActivity {
  private readonly key: string;
  private seen: string | null | undefined;

  constructor(name: string) {
    this.key = `tickloom-idle:${name}`;
  }

  /** Gives what another has written since the last time, if anything. */
  takeNew(): Activity | undefined {
    const text = localStorage.getItem(this.key);
    return this.seen === (this.seen = text) ? undefined : parse(text);
  }

  write(at: number, idleAfter: number): void {
    const [last, since] = parse(localStorage.getItem(this.key)) ?? [-Infinity, at];
    localStorage.setItem(this.key, (this.seen = `${at} ${at - last < idleAfter ? since : at}`));
    // A storage event goes only to other tabs.
    dispatchEvent(new Event(this.key));
  }

  /** Gives a function that stops it. */
  listen(listener: () => void): () => void {
    return onWindow(['storage', this.key], listener);
  }
}

function parse(text: string | null): Activity | undefined {
  const times = text?.split(' ').map(Number);
  return times?.length === 2 && times.every(Number.isFinite) ? (times as Activity) : undefined;
}
