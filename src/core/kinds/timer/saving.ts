import { refuse } from '../../values/errors.js';
import {
  forJson,
  isCount,
  isLength,
  isListOf,
  isOneOf,
  isTime,
  restoreRun,
  type Rule,
  type SavedState,
  type Saver,
} from '../saver.js';
import type { EveryFrame } from './every-frame.js';
import type { TimerCore } from './timer.js';

/** A timer's or cooldown's state as plain data that survives JSON. */
export interface SavedTimer extends SavedState {
  version: 1;
  /** What its times measure. A save restores only into its own kind. */
  kind: 'time' | 'frames' | 'cooldown';
  /** Of the period in progress. */
  duration: number | 'Infinity';
  /** Periods completed; for a cooldown, charges in hand. */
  count: number;
  /** Only for a date: when it falls due, in epoch milliseconds. */
  until?: number;
  /** Only for a cooldown: the rate that `duration` and `elapsed` were measured at. */
  rate?: number;
  /** Only for a cooldown in an exact scope whose `onReady` has yet to be played out: how long ago it turned ready. */
  readyFor?: number;
  /** Only for a cooldown with uses of their own duration: those after the present refill. Null is the usual one. */
  laterRefills?: (number | 'Infinity' | null)[];
}

export const TIMER_RULES: Rule<SavedTimer>[] = [
  ['version', '1', (value) => value === 1],
  ['kind', "'time', 'frames' or 'cooldown'", (value) => isOneOf(value, 'time', 'frames', 'cooldown')],
  ['duration', "0 or more, or 'Infinity'", isLength],
  ['count', 'an integer of 0 or more', isCount],
  [
    'until',
    'epoch milliseconds, for a timeout that ends',
    (value, { kind, duration }) =>
      value === undefined || (kind === 'time' && duration !== 'Infinity' && Number.isFinite(value)),
  ],
  [
    'laterRefills',
    'a list of durations',
    (value) => value === undefined || isListOf(value, (time) => time === null || isLength(time)),
  ],
  ['rate', 'a number above 0', (value, { kind }) => kind !== 'cooldown' || (isTime(value) && value > 0)],
];

export const TIMER_SAVER: Saver<TimerCore | EveryFrame, SavedTimer> = {
  rules: TIMER_RULES,

  snapshot({ kind, duration, count, live, dated, deadline }, common) {
    const until = live && dated && duration < Infinity && { until: deadline };
    return {
      version: 1,
      kind: kind === 'frames' ? kind : 'time',
      ...common,
      duration: forJson(duration),
      count,
      ...until,
    };
  },

  checkFit(caller, name, { kind }, { until, duration }) {
    if (until !== undefined && kind !== 'timeout')
      refuse(caller, `${name}.until`, 'absent for a target that repeats', until);
    if (kind === 'everyFrame' && duration !== 'Infinity') {
      refuse(caller, `${name}.duration`, "'Infinity' for an everyFrame timer", duration);
    }
  },

  restore(target, saved, away, sameRun) {
    const { status, count, until, elapsed } = saved;
    const length = Number(saved.duration);
    // A hook's timeout may get its delay from `restart(delay)` alone. The save then stands in for that call.
    if (target.disabled && target.kind === 'timeout' && status !== 'idle') {
      target.setDelay(until === undefined ? length : { until });
      target.setDisabled(false);
    }
    restoreRun(target, saved, sameRun, () => {
      if (target.kind === 'everyFrame') return target.moveTo(count, elapsed + away);
      // A `'gap'` repeat that is in its call is left alone: it starts a whole period when that ends.
      if (target.awaitsCall) return;
      target.count = count;
      if (until === undefined) target.startPeriod(length, elapsed + away);
      else target.setDate(until, length);
    });
  },
};
