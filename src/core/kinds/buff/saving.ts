import { forJson, isCount, isLength, restoreRun, type SavedState, type Saver } from '../saver.js';
import type { BuffCore } from './buff.js';

/** A buff's state as plain data that survives JSON. Its times count from its latest refresh. */
export interface SavedBuff extends SavedState {
  version: 2;
  kind: 'buff';
  duration: number | 'Infinity';
  /** When the next tick falls due. It is negative if that was overdue at the refresh. */
  nextTick: number | 'Infinity';
  /** Ticks since it was applied. */
  ticks: number;
  stacks: number;
}

export const BUFF_SAVER: Saver<BuffCore, SavedBuff> = {
  rules: [
    ['version', '2', (value) => value === 2],
    ['duration', "0 or more, or 'Infinity'", isLength],
    ['nextTick', "a number, or 'Infinity'", (value) => value === 'Infinity' || Number.isFinite(value)],
    ['ticks', 'an integer of 0 or more', isCount],
    ['stacks', 'a positive integer', (value, { status }) => isCount(value) && (value !== 0 || status === 'idle')],
  ],

  snapshot({ duration, state: { nextTick, ticks, stacks } }, common) {
    return {
      version: 2,
      kind: 'buff',
      ...common,
      duration: forJson(duration),
      nextTick: forJson(nextTick),
      ticks,
      stacks,
    };
  },

  restore(target, saved, away, sameRun) {
    const { duration, nextTick, stacks, ticks, elapsed } = saved;
    const progress = { total: Number(duration), nextTick: Number(nextTick), stacks, ticks };
    restoreRun(target, saved, sameRun, () => target.moveTo(progress, elapsed + away));
  },
};
