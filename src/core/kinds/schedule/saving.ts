import { isCount, isListOf, restoreRun, type SavedState, type Saver } from '../saver.js';
import type { ScheduleCore } from './schedule.js';

/** A schedule's state as plain data that survives JSON. Its times are epoch milliseconds. */
export interface SavedSchedule extends SavedState {
  version: 2;
  kind: 'schedule';
  /** It waits for `date`, the first one after `after`. That is null if there is none. */
  after: number;
  date: number | null;
  /** The first and last dates of each unbroken stretch that it has called for. */
  called: [first: number, last: number][];
  /** Its calls in this run. */
  calls: number;
}

export const SCHEDULE_SAVER: Saver<ScheduleCore, SavedSchedule> = {
  rules: [
    ['version', '2', (value) => value === 2],
    ['after', 'epoch milliseconds', (value) => Number.isFinite(value)],
    ['date', 'epoch milliseconds, or null', (value) => value === null || Number.isFinite(value)],
    [
      'called',
      'pairs of dates',
      (value) => isListOf(value, (pair: number[]) => isListOf(pair, Number.isFinite) && pair[0]! <= pair[1]!),
    ],
    ['calls', 'an integer of 0 or more', isCount],
  ],

  snapshot: ({ place }, common) => ({ version: 2, kind: 'schedule', ...common, ...place, date: place.date ?? null }),

  restore(target, saved, _away, sameRun) {
    const { after, date, called, calls, status } = saved;
    // One that had no more dates asks again, since its calendar may have more by now.
    const live = { ...saved, status: status === 'done' ? 'running' : status } as const;
    restoreRun(target, live, sameRun, () => target.moveTo({ after, date: date ?? undefined, called, calls }));
  },
};
