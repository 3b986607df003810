import { CooldownCore } from '../../core/kinds/cooldown/cooldown.js';
import { readCooldownOptions } from '../../core/kinds/cooldown/settings.js';
import type { Cooldown, CooldownOptions } from '../../core/kinds/cooldown/types.js';
import type { Scope } from '../../core/runtime/scope.js';
import { type Duration, readLimit } from '../../core/values/duration.js';
import { useBinding } from '../lifecycle/binding.js';
import { SpanBinding, type HookOptions } from '../lifecycle/span-binding.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { useHookScope } from '../context.js';

const HookCooldown = /* @__PURE__ */ withLooseMethods(CooldownCore, ['trigger', 'reset', 'dispose']);

export interface CooldownArgs {
  duration: Duration | null | undefined;
  options: (CooldownOptions & Pick<HookOptions, 'paused' | 'resetKey' | 'realTime'>) | undefined;
}

export class CooldownBinding extends SpanBinding<CooldownArgs, CooldownCore> {
  readonly firstFields: object;
  /** As last committed. The handle is touched only when these change, so that `rate = …` and `configure` hold. */
  private last: { duration?: number; maxCharges?: number; rate?: number } = {};

  constructor(caller: string, scope: Scope, { duration, options }: CooldownArgs) {
    super(caller, new HookCooldown(scope));
    this.setShown(false);
    try {
      // So that the first render, and the server's, can show its charges.
      const settings = readCooldownOptions(caller, options);
      const shared = this.handle.checkShared(caller, settings.shared);
      this.handle.prepare(readLimit(caller, 'duration', duration ?? 0), settings, shared);
    } catch {
      // The commit reports it.
    }
    const { duration: firstDuration, charges, maxCharges, rate } = this.handle;
    this.firstDuration = firstDuration;
    this.firstFields = { elapsed: firstDuration, remaining: 0, progress: 1, charges, maxCharges, rate };
  }

  startAsAtMount(): void {
    const { handle, last } = this;
    handle.configure(last);
    handle.setRate(last.rate ?? 1);
    handle.reset();
  }

  protected update(args: CooldownArgs): void {
    const { handle, caller, last, applied } = this;
    const options = args.options ?? {};
    const { maxCharges, rate, onReady, shared } = readCooldownOptions(caller, args.options);
    this.applyCommon(options);
    if (args.duration == null) return this.disable();
    const duration = readLimit(caller, 'duration', args.duration);
    const others = handle.checkShared(caller, shared);

    handle.readiness.onReady = onReady;
    // While disabled it stays full, whatever its new `maxCharges`.
    if (duration !== last.duration) handle.configure({ duration });
    if (maxCharges !== last.maxCharges) handle.configure({ maxCharges });
    handle.setDisabled(false);
    if (rate !== last.rate) handle.rate = rate;
    handle.readiness.link(others);
    if (applied && !Object.is(options.resetKey, applied.resetKey)) handle.reset();
    this.last = { duration, maxCharges, rate };
    this.applied = options;
  }

  /** It keeps counting while hidden, and only `onReady` waits. */
  protected override setShown(shown: boolean): void {
    this.handle.readiness.setMuted(!shown);
    this.handle.setDetached(this.mayBeUnmounting);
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
  options?: CooldownOptions & Pick<HookOptions, 'paused' | 'resetKey' | 'realTime'>,
): Cooldown {
  const scope = useHookScope(options);
  const args = { duration, options };
  return useBinding(() => new CooldownBinding('useCooldown', scope, args), args).handle;
}
