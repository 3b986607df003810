import type { Duration, FixedStep, FixedStepOptions } from '../../core/index.js';
import { FixedStepCore } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';

const CALLER = 'useFixedStep';

/** A bad argument leaves the last good ones in force. */
class FixedStepBinding extends Binding<{ step: Duration; options: FixedStepOptions | undefined }> {
  readonly handle = new FixedStepCore(CALLER, this.scope);

  protected update({ step, options }: { step: Duration; options: FixedStepOptions | undefined }): void {
    this.handle.configure(CALLER, step, options);
  }

  protected override setShown(shown: boolean): void {
    this.handle.setRunning(shown);
  }

  protected override onUnmount(): void {
    this.handle.dispose();
  }
}

/**
 * Gives the component a scheduler that moves in whole steps, so that what runs on it happens alike at any frame rate.
 * Give it to a provider, and the hooks below run on it. It ends on unmount.
 *
 * @example
 * const { scheduler } = useFixedStep(20);
 * return <TimerProvider scheduler={scheduler}><Simulation /></TimerProvider>;
 */
export function useFixedStep(step: Duration, options?: FixedStepOptions): FixedStep {
  const scope = useNearestScope();
  return useBinding(() => new FixedStepBinding(scope), { step, options }).handle;
}
