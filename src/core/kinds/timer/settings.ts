import type { FramesOptions, RepeatOptions, Replacement, Timer } from '../../types/timer.js';
import { checkChoice, checkCount, checkType } from '../../values/checks.js';
import type { ParsedDelay } from '../../values/delay.js';
import { DEV } from '../../values/development.js';
import { checkOptions, type OptionTypes } from '../../values/options.js';

export type TimerCallback = (timer: Timer) => unknown;

/** The checked arguments of a timeout, repeat or frame timer. */
export interface TimerSettings {
  readonly callback: TimerCallback;
  /** Undefined while a hook has none. */
  readonly delay: ParsedDelay | undefined;
  readonly times: number;
  /** Only for a repeat. */
  readonly repeat?: RepeatOptions;
}

export const NO_OPTIONS = {};
export const FRAMES_OPTIONS: OptionTypes = { times: 'own' };
export const REPEAT_OPTIONS: OptionTypes = { times: 'own', mode: 'own', immediate: 'boolean', onDone: 'function' };

export function checkCallback<Callback>(caller: string, callback: Callback): Callback {
  if (DEV) checkType(caller, 'callback', 'function', callback);
  return callback;
}

export function timeoutSettings(callback: TimerCallback, delay: ParsedDelay | undefined): TimerSettings {
  return { callback, delay, times: 1 };
}

export function repeatSettings(
  caller: string,
  callback: TimerCallback,
  period: number | undefined,
  options: RepeatOptions | undefined,
): TimerSettings {
  const times = checkCount(caller, 'times', options?.times ?? Infinity);
  if (options) checkChoice(caller, 'mode', ['coalesce', 'burst', 'gap'], options.mode);
  // A copy, since its owner may go on to change the object.
  return { callback, delay: period, times, repeat: options ? { ...options } : NO_OPTIONS };
}

export function framesSettings(
  caller: string,
  callback: TimerCallback,
  frames: number | undefined,
  options?: FramesOptions,
): TimerSettings {
  const times = checkCount(caller, 'times', options?.times ?? 1);
  if (frames !== undefined) checkFrames(caller, 'frames', frames, times);
  return { callback, delay: frames, times };
}

/** A count of 0 frames means the next frame, but as a period it would be endless. */
export function checkFrames(caller: string, argument: string, frames: unknown, times = 1): number {
  return checkCount(caller, argument, frames, times > 1 ? 1 : 0);
}

/** For development: checks the types in a replacement. */
export function checkReplacement(next: Replacement): void {
  const types: OptionTypes = { callback: 'function', delay: 'own', times: 'own', keepElapsed: 'boolean' };
  checkOptions('replace', checkType('replace', 'next', 'object', next), types);
}
