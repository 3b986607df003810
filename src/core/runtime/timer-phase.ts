import { NEEDS_WAKE } from '../clock/clock.js';
import { type HeapEntry, Lineup } from '../queue/lineup.js';
import type { Phase } from './phase.js';

/** A timeline, as these phases see it. Its `deadline` is when its first task falls due: maybe too early, never too late. */
export interface ScheduledLine extends HeapEntry {
  /** Whether `deadline` has come. */
  readonly mayBeDue: boolean;
  /** Makes `deadline` exact, or moves it on. Gives its first task, if that is exact and no other line comes before it. */
  confirm(horizon: number): object | undefined;
  fireDue(): void;
  admitDeferred(): void;
}

/** Lets in the tasks that were already due when they were scheduled, and so had to wait for this wake. */
export class AdmitPhase implements Phase {
  readonly lines = new Set<ScheduledLine>();

  get needs(): number {
    return this.lines.size > 0 ? NEEDS_WAKE : 0;
  }

  run(): void {
    if (this.lines.size > 0) for (const line of this.lines) line.admitDeferred();
  }
}

/** Fires the due tasks of all timelines, in the order in which they fell due. A quiet timeline costs it nothing. */
export class TimerPhase implements Phase {
  readonly lineup = new Lineup<ScheduledLine>();

  get needs(): number {
    return 0;
  }

  nextDue(horizon: number): number {
    for (let line; (line = this.lineup.first);) {
      if (line.deadline > horizon || line.confirm(horizon)) return line.deadline;
    }
    return Infinity;
  }

  run(_isFrame: boolean): void {
    for (let line; (line = this.lineup.first)?.mayBeDue;) line.fireDue();
  }
}
