import type { Scope } from '../../core/scheduler/scope.js';
import { checkTimerOptions } from '../../core/scheduler/timer-settings.js';
import {
  checkLoop,
  readSequenceOptions,
  readSteps,
  type Sequence,
  SequenceCore,
  type SequenceOptions,
  type Step,
  type TimedStep,
} from '../../core/sequence.js';
import { refuse } from '../../core/values/errors.js';
import { useBinding } from '../binding/binding.js';
import { HandleBinding, type HookOptions } from '../binding/handle-binding.js';
import { withLooseMethods } from '../binding/loose-methods.js';
import { useNearestScope } from '../context.js';

const CALLER = 'useSequence';
const HookSequence = /* @__PURE__ */ withLooseMethods(SequenceCore);

interface SequenceArgs {
  steps: readonly Step[] | null | undefined;
  options: (HookOptions & SequenceOptions) | undefined;
}

function sameSteps(a: readonly TimedStep[], b: readonly TimedStep[]): boolean {
  return a.length === b.length && a.every((step, index) => step.at === b[index]!.at && step.label === b[index]!.label);
}

class SequenceBinding extends HandleBinding<SequenceArgs, SequenceCore> {
  constructor(scope: Scope, { steps }: SequenceArgs) {
    super(scope, new HookSequence(scope.timeLine));
    this.handle.add = (step) =>
      refuse('add', 'step', `listed in the steps of ${CALLER}, not added to its handle`, step);
    try {
      // So that the first render, and the server's, can show the duration in full.
      this.handle.steps = readSteps(CALLER, steps ?? []);
    } catch {
      // The commit reports it.
    }
  }

  protected update(args: SequenceArgs): void {
    const { handle } = this;
    const options = checkTimerOptions(CALLER, args.options);
    this.applyCommon(CALLER, options);
    const { times, onDone } = readSequenceOptions(CALLER, options);
    if (args.steps == null) return this.makeIdle();
    const steps = readSteps(CALLER, args.steps);
    checkLoop(CALLER, steps, times);

    const changed = !sameSteps(steps, handle.steps);
    Object.assign(handle, { steps, times, onDone });
    handle.setUnset(false);
    this.applyStart(options, changed, () => handle.begin(CALLER));
  }

  protected reset(): void {
    this.handle.reset();
  }
}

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
  const scope = useNearestScope();
  const args = { steps, options };
  return useBinding(() => new SequenceBinding(scope, args), args).handle;
}
