import type { Span } from '../../kernel/span.js';
import type { TimerSettings } from '../../kinds/timer/settings.js';
import type { ParsedDate, ParsedDelay } from '../../values/delay.js';
import { Problem } from '../../values/errors.js';
import type { SavableSpan } from '../state.js';
import type { Arguments, Entry } from './entry.js';

/** The hook that made a handle, as far as persistence needs to know it. */
export interface Declaration {
  /** Undefined while it has nothing to run with. */
  readonly settings: { delay?: ParsedDelay; maxCharges?: number; maxStacks?: number } | undefined;
  update(args: { settings: unknown }): void;
}

export function declarationOf(source: Span): Declaration | undefined {
  return (source as { declaredBy?: Declaration }).declaredBy;
}

/** Whether a hook's settings have a delay, a duration or steps. */
export function hasDelay(settings: unknown): boolean {
  return (
    !!settings &&
    !(settings instanceof Problem) &&
    !('delay' in (settings as object) && (settings as TimerSettings).delay === undefined)
  );
}

export function argumentsOf(source: SavableSpan): Arguments {
  const hook = declarationOf(source);
  const { delay, maxCharges, maxStacks } = hook?.settings ?? {};
  const capacity = Math.min(maxCharges ?? maxStacks ?? NaN, Number.MAX_SAFE_INTEGER) || undefined;
  return { hasDelay: !hook || hasDelay(hook.settings), until: (delay as ParsedDate | undefined)?.until, capacity };
}

/** Whether the entry was made for more charges or stacks than these arguments allow. */
export function isTooLarge(entry: Entry, { capacity = Infinity }: Arguments): boolean {
  const held =
    entry.kind === 'buff' ? entry.stacks : entry.kind === 'cooldown' ? entry.count + +(entry.status !== 'idle') : 0;
  return (entry.sharing.declared?.capacity ?? held) > capacity;
}

/**
 * Whether a handle with these arguments can take the entry. With no delay, only a timeout can, and only an entry that
 * stands for a call of `restart(delay)`. An older entry may, since it does not say.
 */
export function canTake(source: SavableSpan, entry: Entry, { hasDelay }: Arguments): boolean {
  return hasDelay || (source.kind === 'timeout' && entry.sharing.declared?.hasDelay !== true);
}
