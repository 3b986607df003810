import { Alarm } from '../../kernel/alarm.js';
import { MAX_BURST } from '../../kernel/timeline.js';
import type { SavableSpan } from '../state.js';
import { replay } from './calls.js';
import { callsAfter, type Sharing } from './entry.js';

/** Whether something of its own component holds it: the `paused` option, or being hidden. */
export function isHeldHere({ held, reasons }: SavableSpan): boolean {
  return held || [...(reasons ?? [])].some((reason) => typeof reason !== 'string');
}

/**
 * The calls that a timer owes its own component. When another tab or component fires first, this one takes on the new
 * state at once, and would so skip the call. It is made here instead, at the next wake.
 */
export class MissedCalls {
  /** How many of the key's calls it has made, or need not make. */
  private heard = 0;
  private sharing: Sharing | undefined = undefined;
  private readonly alarm = new Alarm(() => this.make());

  constructor(private readonly source: SavableSpan) {}

  /** Takes note of the calls on record. It need not make the first `excused` of them. */
  follow(sharing: Sharing, excused: number): void {
    const last = this.sharing;
    if (sharing.origin !== last?.origin) this.heard = 0;
    // It may have made a call that the other tab's edit came just before. Within a run, that call is not made again.
    else if (sharing.run !== last.run) this.heard = Math.min(this.heard, sharing.calls);
    this.heard = Math.max(this.heard, this.source.canStart ? excused : sharing.calls);
    this.sharing = sharing;
    this.schedule();
  }

  /** The source has itself passed the latest of these calls. Gives whether it has yet to make them. */
  pass(sharing: Sharing): boolean {
    const isNew = sharing.calls > this.heard;
    this.follow(sharing, sharing.calls);
    return isNew;
  }

  schedule(): void {
    const { line, scope } = this.source;
    const owes = !!this.sharing && this.sharing.calls > this.heard && !isHeldHere(this.source);
    this.alarm.set(line.countsFrames ? scope.timeLine : line, owes ? 0 : Infinity);
  }

  /** Makes them, and gives whether none is left. */
  make(): boolean {
    for (let made = 0; this.sharing && made < MAX_BURST; made++) {
      const next = callsAfter(this.sharing, this.heard);
      if (!next || !this.source.canStart) {
        this.heard = Math.max(this.heard, this.sharing.calls);
        this.alarm.clear();
        return true;
      }
      replay(this.source, next.range, (calls) => (this.heard = next.before + calls));
    }
    this.schedule();
    return !this.sharing;
  }

  stop(): void {
    this.sharing = undefined;
    this.alarm.clear();
  }
}
