import { attempt, callOut, type ClockCore, onWindow, Problem, type Span, stopAll } from '../../../core/inner.js';

/** What tabs share: how long ago the latest activity was, and the first since all were idle; and any notes of a session. */
export interface Activity {
  readonly age: number;
  readonly streak: number;
  readonly notes: readonly string[];
}

/** A wall clock that goes back by less is taken to be adjusting itself. */
const LEAST_JUMP_MS = 1000;

/** What could not be stored, and what it was to replace. It keeps a remount from starting the time again. */
const unstored = /* @__PURE__ */ new Map<string, [text: string, replaces: string | null]>();

/**
 * Activity as tabs share it. It is stored, not sent: a frozen tab's timer can fire before its messages arrive, but it
 * can always read the storage first. Its times are the device's, which all tabs agree on and which need no server.
 */
export class SharedActivity {
  private seen: string | null | undefined;
  /** How far the wall clock was from the clock when it last looked. */
  private offset = NaN;
  private hasFailed = false;

  /** @param onNews Called when `takeNew` may have something. */
  constructor(
    readonly key: string,
    private readonly timer: Span,
    private readonly onNews: () => void,
  ) {}

  /** Gives what another has written since the last time, if anything. */
  takeNew(): Activity | undefined {
    const { wallTime } = this.clock;
    const jump = this.jump;
    this.offset = wallTime - this.clock.read();
    const text = this.get(this.key);
    const isNew = this.seen !== (this.seen = text);
    const [at, since, ...notes] = text?.split(' ') ?? [];
    const age = wallTime - Number(at);
    if (!Number.isFinite(age + Number(since))) return undefined;
    // Times from before the clock was set back are moved with it, and none stays in the future.
    const shift = Math.max(-age, jump < -LEAST_JUMP_MS && (!isNew || age < 0) ? -jump : 0);
    const activity = { age: age + shift, streak: wallTime - Number(since) + shift, notes };
    if (shift > LEAST_JUMP_MS) this.write(activity);
    return isNew ? activity : undefined;
  }

  write({ age, streak, notes }: Activity): void {
    const times = [age, streak].map((ago) => Math.ceil(this.clock.wallTime - ago));
    this.set(this.key, (this.seen = [...times, ...notes].join(' ')));
    // A storage event goes only to other tabs.
    callOut(() => dispatchEvent(new Event(this.key)));
  }

  /** Gives a function that stops it. */
  listen(): () => void {
    const { host } = this.timer.scope.loop;
    host.setMember(host.wallWatchers, this, true);
    return stopAll(onWindow(['storage', this.key], this.onNews), () => host.setMember(host.wallWatchers, this, false));
  }

  /** The loop calls it regularly. */
  refresh(): void {
    if (Math.abs(this.jump) > LEAST_JUMP_MS) this.onNews();
  }

  get(key: string): string | null {
    const stored = this.getStored(key);
    const own = unstored.get(key);
    // Another tab may have had room since.
    return own && (!stored || stored === own[1]) ? own[0] : stored;
  }

  /** Null removes the key. */
  set(key: string, text: string | null): void {
    const isStored = this.guarded(() => {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    });
    if (isStored) unstored.delete(key);
    else if (text !== null) unstored.set(key, [text, this.getStored(key)]);
  }

  private getStored(key: string): string | null {
    return this.guarded(() => localStorage.getItem(key)) ?? null;
  }

  private get clock(): ClockCore {
    return this.timer.scope.loop.host.clock;
  }

  private get jump(): number {
    return this.clock.wallTime - this.clock.read() - this.offset;
  }

  /** Where the storage is blocked or full, it says so once, and this tab goes on alone. */
  private guarded<Result>(action: () => Result): Result | undefined {
    const result = attempt(action);
    if (!(result instanceof Problem)) return result;
    if (this.hasFailed !== (this.hasFailed = true)) this.timer.report(result.error);
    return undefined;
  }
}
