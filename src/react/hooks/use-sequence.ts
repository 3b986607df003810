import type { Sequence, SequenceOptions, Step } from '../../core/index.js';
import {
  attempt,
  DEV,
  refuse,
  RUN_OPTIONS,
  SEQUENCE_OPTIONS,
  SequenceCore,
  type SequenceSettings,
  sequenceSettings,
  START_OPTIONS,
} from '../../core/inner.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HandleKind, type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useSequence';
const HookSequence = /* @__PURE__ */ withLooseMethods(SequenceCore);

const SEQUENCE: HandleKind<SequenceCore, SequenceSettings> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, START_OPTIONS, SEQUENCE_OPTIONS],
  create(scope, settings) {
    const sequence = new HookSequence(scope);
    sequence.add = (step) =>
      refuse('add', 'step', DEV && `listed in the steps of ${CALLER}, not added to its handle`, step);
    if (settings) sequence.configure(settings);
    return sequence;
  },
  configure: (sequence, settings) => sequence.configure(settings),
};

/**
 * Plays steps on a time line, from mounting. The latest callbacks run; new times or labels start it afresh.
 *
 * @example
 * useSequence([{ at: 0, run: fadeIn }, { after: '3s', run: fadeOut }], { onDone: close });
 */
export function useSequence(
  steps: readonly Step[] | null | undefined,
  options?: HookOptions & SequenceOptions,
): Sequence {
  return useHandle(
    SEQUENCE,
    options,
    attempt(() => (steps == null ? undefined : sequenceSettings(CALLER, steps, options))),
  );
}
