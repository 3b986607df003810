import { checkChoice, checkCount, checkOptional, checkSignal } from '../values/checks.js';
import type { TimerCore } from './timer.js';
import type { RepeatMode, RepeatOptions, TimerOptions } from './types.js';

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
  if (checked.times !== undefined) checkCount(caller, 'times', checked.times);
  checkChoice(caller, 'mode', MODES, checked.mode);
  checkOptional(caller, 'immediate', 'boolean', checked.immediate);
  checkOptional(caller, 'onDone', 'function', checked.onDone);
  return checked;
}

/** A count of 0 frames means the next frame, but as a period it would be endless. */
export function checkFrames(caller: string, frames: unknown, times = 1): number {
  return checkCount(caller, 'frames', frames, checkCount(caller, 'times', times) > 1 ? 1 : 0);
}

export function applyTimerOptions(timer: TimerCore, { label, signal }: TimerOptions): void {
  timer.setLabel(label);
  timer.setSignal(signal ?? undefined);
}

/** Applies all but `times`, which a hook must leave alone unless it changed. */
export function applyRepeatOptions(timer: TimerCore, { mode, immediate, onDone }: RepeatOptions): void {
  const repeat = timer.ownRepeat;
  repeat.periodic = true;
  repeat.mode = mode;
  repeat.immediate = immediate ?? false;
  repeat.onDone = onDone;
}

/** Applies checked options to a new timer, and starts it unless they say not to. */
export function startTimer(timer: TimerCore, options: TimerOptions): TimerCore {
  applyTimerOptions(timer, options);
  if (options.autoStart !== false) timer.begin();
  return timer;
}
