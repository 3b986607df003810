import { atomically } from '../../kernel/callouts.js';
import type { TimerCore } from '../../kinds/timer/timer.js';
import type { SavableSpan } from '../state.js';
import type { CallRange } from './entry.js';

/** Among a buff's calls, its end is the first and its ticks follow, so that a number alone tells which one is meant. */
const BUFF_END: CallRange = [0, 1];

/** A `'gap'` repeat has no grid to share: each period starts when its own call has ended. */
export function keepsOwnPace(source: SavableSpan): source is TimerCore {
  return source.kind === 'repeat' && source.mode === 'gap';
}

/** The periods, steps, ticks or dates that its run has passed. A cooldown has none: `onReady` follows from its state. */
export function countCalls(source: SavableSpan): number {
  if (source.kind === 'buff') return 1 + source.state.ticks;
  if (source.kind === 'sequence') return source.stepsPassed;
  if (source.kind === 'schedule') return source.place.calls;
  return source.kind === 'cooldown' || source.kind === 'everyFrame' || keepsOwnPace(source)
    ? 0
    : (source as TimerCore).count;
}

/** The calls of a source that has just fired. */
export function callsSince(source: SavableSpan, before: number): CallRange {
  return source.kind === 'buff' && source.done ? BUFF_END : [before, countCalls(source)];
}

/** Makes the first of these calls, or one for all if the source coalesces. `onMade` is told first how many that is. */
export function replay(source: SavableSpan, [from, to]: CallRange, onMade: (calls: number) => void): void {
  const coalesces = source.kind === 'schedule' || ('mode' in source && source.mode === 'coalesce');
  const count = coalesces ? to : from + 1;
  onMade(count - from);
  if (source.kind === 'sequence') source.replayStep(count);
  else if (source.kind === 'schedule') source.callFor(source.place.called.at(-1)?.[1] ?? source.place.after);
  else if (source.kind === 'buff') source[count === BUFF_END[1] ? 'callOnEnd' : 'callOnTick']();
  else if ('mode' in source) replayPeriods(source, count, count - from);
}

/** The timer is put back to that count for the call. Nobody hears of it, or saves it, before it has moved on again. */
function replayPeriods(timer: TimerCore, count: number, periods: number): void {
  const { count: present, order } = timer;
  atomically(() => {
    timer.count = count;
    timer.repetition.periods = periods;
    void timer.call(timer.callback, timer);
    if (timer.order === order && timer.count === count) timer.count = present;
  });
  if (count >= timer.repetition.times) timer.callOnDone();
}
