import { isCount, isTime, restoreRun, type SavedState, type Saver } from '../saver.js';
import type { SequenceCore } from './sequence.js';

/** A sequence's state as plain data that survives JSON. */
export interface SavedSequence extends SavedState {
  version: 2;
  kind: 'sequence';
  /** Loops completed. */
  loops: number;
  /** Steps passed in this loop, in time order. */
  passed: number;
  /** The time of the last of those, or 0. */
  passedAt: number;
  index: number;
}

export const SEQUENCE_SAVER: Saver<SequenceCore, SavedSequence> = {
  rules: [
    ['version', '2', (value) => value === 2],
    ['loops', 'an integer of 0 or more', isCount],
    ['passed', 'an integer of 0 or more', isCount],
    ['passedAt', '0 or more', isTime],
    ['index', 'an integer of -1 or more', (value) => value === -1 || isCount(value)],
  ],

  snapshot: ({ place }, common) => ({ version: 2, kind: 'sequence', ...common, ...place }),

  checkFit(caller, _name, target, { status }) {
    if (status !== 'idle') target.checkStart(caller);
  },

  restore(target, saved, away, sameRun) {
    restoreRun(target, saved, sameRun, () => target.moveTo(saved, saved.elapsed + away));
  },
};
