import { checkOptional, checkPositiveInteger, readOptions } from '../../values/checks.js';
import { refuse } from '../../values/errors.js';
import type { Cooldown, CooldownOptions } from './types.js';

export interface CooldownSettings {
  maxCharges: number;
  rate: number;
  shared: readonly Cooldown[];
  onReady: (() => void) | undefined;
  label: string | undefined;
}

export function checkRate(caller: string, rate: number): number {
  return Number.isFinite(rate) && rate > 0 ? rate : refuse(caller, 'rate', 'a finite number above 0', rate);
}

export function readCooldownOptions(caller: string, options: CooldownOptions | undefined): CooldownSettings {
  const { maxCharges = 1, rate = 1, shared = [], onReady, label } = readOptions(caller, options);
  if (!Array.isArray(shared)) refuse(caller, 'shared', 'an array of cooldowns', shared, false);
  return {
    maxCharges: checkPositiveInteger(caller, 'maxCharges', maxCharges),
    rate: checkRate(caller, rate),
    shared,
    onReady: checkOptional(caller, 'onReady', 'function', onReady),
    label: checkOptional(caller, 'label', 'string', label),
  };
}
