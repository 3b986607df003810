import { watchSleep } from '../../kernel/sleep-watch.js';
import { countsFromAfter } from '../../kernel/timeline.js';
import { TOLERANCE } from '../../values/rounding.js';
import { copyState, type SavableSpan, timeAway } from '../state.js';
import type { Entry } from './entry.js';
import { leadOf } from './merge.js';

/** An entry that is this far out is written anew. */
export const STALE_MS = 1000;

/** The wall time that counts for a persisted timer: device sleep, and the age of an entry. */
export class TimeAway {
  /** Whether sleep moves the source on, as it would a closed tab's save. */
  private counting = false;
  private readonly takeSleep: () => number;
  private unwatch: (() => void) | undefined = undefined;
  /** The latest sleep, and the wall time at which it was noticed. */
  private slept = 0;
  private wokeAt = -Infinity;
  private lineSlept: number;

  constructor(
    private readonly source: SavableSpan,
    private readonly maxAway: () => number,
    private readonly onSleep: () => void,
  ) {
    this.takeSleep = source.scope.wall.createSleepMeter();
    this.takeSleep();
    source.line.refresh();
    this.lineSlept = source.line.slept;
  }

  setCounting(counting: boolean): void {
    if (counting === this.counting) return;
    this.counting = counting;
    this.unwatch?.();
    this.unwatch = counting ? watchSleep(this.source.scope, this.onSleep) : undefined;
  }

  /** Gives how far the source is to be moved on, for the sleep since this was last called, if there was any. */
  take(): number | undefined {
    const { scope, line } = this.source;
    const slept = this.takeSleep();
    if (slept === 0) return undefined;
    // Its scope may have taken it already, but scaled and in full.
    line.refresh();
    const taken = line.slept - this.lineSlept;
    this.lineSlept = line.slept;
    this.slept = slept;
    this.wokeAt = scope.wall.read();
    return this.counting && !this.beganSinceWaking ? Math.min(slept, this.maxAway()) - taken : 0;
  }

  get beganSinceWaking(): boolean {
    const { source } = this;
    const { loop } = source.line;
    return source.live && loop === loop.host && countsFromAfter(source, source.scope.wall.origin.wokeAtOrder);
  }

  /** The time away of an entry found at load. A tab that is left writes a speed of 1, so any other is an open tab's. */
  atLoad(entry: Entry, wallTime: number): number {
    return timeAway(entry, wallTime, this.maxAway()) * (entry.sharing.speed || 1);
  }

  /** Whether a later load of this entry would work out where the source, which runs at `speed`, has got to. */
  wouldRestore(entry: Entry, speed: number): boolean {
    const { source } = this;
    const wallTime = source.scope.wall.read();
    const lead = leadOf(entry, this.atLoad(entry, wallTime), copyState(source, wallTime));
    if (entry.kind === 'frames') return lead >= 0;
    if ((entry.sharing.speed || 1) !== 1) return false;
    // The time that the page was open must not use up what counts while it is closed.
    if (this.maxAway() < Infinity && !source.dated && wallTime > entry.savedAt) return false;
    return Math.abs(lead) <= (speed === 1 ? STALE_MS : TOLERANCE);
  }

  /** How far the timer has gone since an open tab wrote this entry. */
  since({ savedAt, kind, sharing: { speed } }: Entry, wallTime: number): number {
    if (kind === 'frames' || speed === 0) return 0;
    const age = Math.max(0, wallTime - savedAt);
    const asleep = savedAt < this.wokeAt - this.slept / 2 ? Math.min(this.slept, age) : 0;
    return (age - asleep) * speed + Math.min(asleep, this.maxAway());
  }
}
