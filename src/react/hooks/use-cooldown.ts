import { CooldownCore } from '../../core/cooldown/cooldown.js';
import { readCooldownOptions } from '../../core/cooldown/settings.js';
import type { Cooldown, CooldownOptions } from '../../core/cooldown/types.js';
import { atomically } from '../../core/scheduler/callouts.js';
import type { Scope } from '../../core/scheduler/scope.js';
import { DETACHED } from '../../core/scheduler/timed.js';
import { type Duration, readLimit } from '../../core/values/duration.js';
import { lacksActivity, useBinding } from '../binding/binding.js';
import { HandleBinding, type HookOptions } from '../binding/handle-binding.js';
import { withLooseMethods } from '../binding/loose-methods.js';
import { useNearestScope } from '../context.js';

const CALLER = 'useCooldown';
const HookCooldown = /* @__PURE__ */ withLooseMethods(CooldownCore, ['trigger', 'reset', 'dispose']);

interface CooldownArgs {
  duration: Duration | null | undefined;
  options: (CooldownOptions & Pick<HookOptions, 'paused' | 'resetKey'>) | undefined;
}

class CooldownBinding extends HandleBinding<CooldownArgs, CooldownCore> {
  /** As last committed. The handle is touched only when these change, so that `rate = …` and `configure` hold. */
  private last: { duration?: number; maxCharges?: number; rate?: number } = {};

  constructor(scope: Scope, args: CooldownArgs) {
    super(scope, new HookCooldown(scope.timeLine));
    const { handle } = this;
    handle.state &= ~DETACHED;
    handle.setMuted(true);
    try {
      // So that the first render, and the server's, can show its charges.
      this.prepare(args);
    } catch {
      // The commit reports it.
    }
  }

  protected update(args: CooldownArgs): void {
    const { handle, last, applied } = this;
    const options = args.options ?? {};
    const { maxCharges, rate, onReady, shared } = readCooldownOptions(CALLER, args.options);
    this.applyCommon(CALLER, options);
    if (args.duration == null) return this.makeIdle();
    const duration = readLimit(CALLER, 'duration', args.duration);
    const cores = handle.checkShared(CALLER, shared);

    atomically(() => {
      handle.onReady = onReady;
      // While unset it stays full, whatever its new `maxCharges`.
      handle.configure({
        duration: duration === last.duration ? undefined : duration,
        maxCharges: maxCharges === last.maxCharges ? undefined : maxCharges,
      });
      handle.setUnset(false);
      if (rate !== last.rate) handle.rate = rate;
      handle.link(cores);
      if (applied && !Object.is(options.resetKey, applied.resetKey)) handle.reset();
    });
    this.last = { duration, maxCharges, rate };
    this.applied = options;
  }

  protected reset(): void {
    this.handle.reset();
  }

  protected override setShown(shown: boolean): void {
    this.handle.setMuted(!shown);
    // It keeps counting in a hidden Activity. Where there is none, this may be an unmount.
    if (lacksActivity()) super.setShown(shown);
  }

  private prepare({ duration, options }: CooldownArgs): void {
    const settings = readCooldownOptions(CALLER, options);
    const shared = this.handle.checkShared(CALLER, settings.shared);
    this.handle.prepare(readLimit(CALLER, 'duration', duration ?? 0), settings, shared);
  }
}

/**
 * Gives the component a cooldown, full at first. A new duration keeps the time served, and a new `resetKey` fills
 * it. The handle is stable, and causes no render: give it to `<CooldownButton>` or `useTimerState`.
 *
 * @example
 * const dash = useCooldown('8s', { maxCharges: 2, shared: [globalCooldown] });
 */
export function useCooldown(
  duration: Duration | null | undefined,
  options?: CooldownOptions & Pick<HookOptions, 'paused' | 'resetKey'>,
): Cooldown {
  const scope = useNearestScope();
  const args = { duration, options };
  return useBinding(() => new CooldownBinding(scope, args), args).handle;
}
