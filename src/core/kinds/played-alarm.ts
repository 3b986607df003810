import { Alarm } from '../kernel/alarm.js';
import type { Loop } from '../kernel/loop.js';
import { Scope } from '../kernel/scope.js';
import type { Timeline } from '../kernel/timeline.js';

/** An alarm that is part of a game's rules, so an exact timeline plays it out as it does a timer. */
export class PlayedAlarm extends Alarm {
  get eventAt(): number {
    return this.deadline;
  }

  /** Makes it go off after all else that is due at its moment. Call it after setting it. */
  putLast(): void {
    this.order = Number.MAX_SAFE_INTEGER;
    this.line!.schedule(this);
  }
}

const lines = /* @__PURE__ */ new WeakMap<Loop, Timeline>();

/** An exact timeline that never pauses or scales. */
export function steadyExactLine(loop: Loop): Timeline {
  if (!lines.has(loop)) lines.set(loop, new Scope('', loop, undefined, { exact: true }).open().timeLine);
  return lines.get(loop)!;
}
