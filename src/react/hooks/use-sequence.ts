import type { Scope } from '../../core/runtime/scope.js';
import { checkTimerOptions } from '../../core/kinds/timer-settings.js';
import { readSequenceOptions, type Sequence, SequenceCore, type SequenceOptions } from '../../core/kinds/sequence.js';
import { checkLoop, readSteps, type Step, type TimedStep } from '../../core/kinds/steps.js';
import { refuse } from '../../core/values/errors.js';
import { useBinding } from '../lifecycle/binding.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { RunBinding } from '../lifecycle/run-binding.js';
import type { HookOptions } from '../lifecycle/span-binding.js';
import { useHookScope } from '../context.js';

const CALLER = 'useSequence';
const HookSequence = /* @__PURE__ */ withLooseMethods(SequenceCore);

interface SequenceArgs {
  steps: readonly Step[] | null | undefined;
  options: (HookOptions & SequenceOptions) | undefined;
}

function sameSteps(a: readonly TimedStep[], b: readonly TimedStep[]): boolean {
  return a.length === b.length && a.every((step, index) => step.at === b[index]!.at && step.label === b[index]!.label);
}

class SequenceBinding extends RunBinding<SequenceArgs, SequenceCore> {
  constructor(scope: Scope, { steps }: SequenceArgs) {
    super(CALLER, new HookSequence(scope));
    this.handle.add = (step) =>
      refuse('add', 'step', `listed in the steps of ${CALLER}, not added to its handle`, step);
    try {
      // So that the first render, and the server's, can show the duration in full.
      this.handle.configure(readSteps(CALLER, steps ?? []), 1);
      this.firstDuration = this.handle.duration;
    } catch {
      // The commit reports it.
    }
  }

  protected update(args: SequenceArgs): void {
    const { handle } = this;
    const options = checkTimerOptions(CALLER, args.options);
    this.applyCommon(options);
    const { times, onDone } = readSequenceOptions(CALLER, options);
    if (args.steps == null) return this.disable();
    const steps = readSteps(CALLER, args.steps);
    checkLoop(CALLER, steps, times);

    const changed = !sameSteps(steps, handle.steps);
    handle.configure(steps, times, onDone);
    handle.setDisabled(false);
    this.applyStart(options, changed);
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
  const scope = useHookScope(options);
  const args = { steps, options };
  return useBinding(() => new SequenceBinding(scope, args), args).handle;
}
