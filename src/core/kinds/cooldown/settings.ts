import { Span } from '../../kernel/span.js';
import { checkPositiveInteger } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { type Duration, readLimit } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { type OptionTypes, readOptions } from '../../values/options.js';
import type { Cooldown, CooldownOptions } from './types.js';

export const COOLDOWN_OPTIONS: OptionTypes = {
  maxCharges: 'own',
  rate: 'own',
  shared: 'own',
  onReady: 'function',
  label: 'string',
};

export interface CooldownSettings {
  readonly caller: string;
  readonly duration: number;
  readonly maxCharges: number;
  readonly rate: number;
  readonly shared: readonly Cooldown[];
  readonly onReady: (() => void) | undefined;
}

export function checkRate(caller: string, rate: number): number {
  return Number.isFinite(rate) && rate > 0 ? rate : refuse(caller, 'rate', DEV && 'a finite number above 0', rate);
}

export function cooldownSettings(
  caller: string,
  duration: Duration,
  options: CooldownOptions | undefined,
): CooldownSettings {
  const { maxCharges = 1, rate = 1, shared = [], onReady } = readOptions(options);
  if (!Array.isArray(shared)) refuse(caller, 'shared', DEV && 'an array of cooldowns', shared, false);
  shared.forEach((cooldown, index) => checkCooldown(caller, `shared[${index}]`, cooldown));
  return {
    caller,
    duration: readLimit(caller, 'duration', duration),
    maxCharges: checkPositiveInteger(caller, 'maxCharges', maxCharges),
    rate: checkRate(caller, rate),
    shared,
    onReady,
  };
}

export function checkCooldown(caller: string, argument: string, value: unknown): Span {
  return value instanceof Span && value.kind === 'cooldown'
    ? value
    : refuse(caller, argument, DEV && 'a tickloom cooldown', value, false);
}
