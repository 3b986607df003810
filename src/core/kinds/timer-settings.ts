import type { Runnable } from '../timed/runnable.js';
import type { RepeatMode, RepeatOptions, Replacement, TimerOptions } from '../types/timer.js';
import { checkChoice, checkCount, checkOptional, checkSignal, checkType, readOptions } from '../values/checks.js';

const MODES: readonly RepeatMode[] = ['coalesce', 'burst', 'gap'];
const NO_OPTIONS = {};

/** Checks the options that all timers share, and gives an object even when there were none. */
export function checkTimerOptions<Options extends TimerOptions>(
  caller: string,
  options: Options | undefined,
): Partial<Options> {
  if (!checkOptional(caller, 'options', 'object', options)) return NO_OPTIONS;
  checkOptional(caller, 'label', 'string', options!.label);
  checkOptional(caller, 'autoStart', 'boolean', options!.autoStart);
  checkSignal(caller, options!.signal);
  return options!;
}

export function checkRepeatOptions<Options extends RepeatOptions>(
  caller: string,
  options: Options | undefined,
): Partial<Options> {
  const checked = checkTimerOptions(caller, options);
  if (checked === NO_OPTIONS) return checked;
  if (checked.times != null) checkCount(caller, 'times', checked.times);
  checkChoice(caller, 'mode', MODES, checked.mode);
  checkOptional(caller, 'immediate', 'boolean', checked.immediate);
  checkOptional(caller, 'onDone', 'function', checked.onDone);
  return checked;
}

/** A count of 0 frames means the next frame, but as a period it would be endless. */
export function checkFrames(caller: string, frames: unknown, times?: number): number {
  return checkCount(caller, 'frames', frames, checkCount(caller, 'times', times ?? 1) > 1 ? 1 : 0);
}

/** Checks all of a replacement but its delay, whose rules depend on the kind. */
export function checkReplacement(next: Replacement): Replacement {
  const checked = readOptions('replace', checkType('replace', 'next', 'object', next));
  const { callback, times, keepElapsed } = checked;
  if (callback !== undefined) checkType('replace', 'callback', 'function', callback);
  checkOptional('replace', 'keepElapsed', 'boolean', keepElapsed);
  if (times !== undefined) checkCount('replace', 'times', times);
  return checked;
}

/** Applies checked options to a new timer, and starts it unless they say not to. */
export function startTimer<Handle extends Runnable>(timer: Handle, options: TimerOptions): Handle {
  timer.setLabel(options.label);
  timer.setSignal(options.signal ?? undefined);
  if (options.autoStart !== false) timer.startRun();
  return timer;
}
