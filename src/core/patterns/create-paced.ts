import { checkScheduler } from '../runtime/roots.js';
import type { Scheduler } from '../types/scheduler.js';
import type { Timer } from '../types/timer.js';
import { checkOptional, checkType } from '../values/checks.js';
import type { Debounced, Pacer } from './pacer.js';

export type PacerClass<Args extends unknown[], Options> = new (
  timer: Timer,
  now: () => number,
  fn: (...args: Args) => unknown,
) => Pacer<Args, Options>;

/** Puts a pacer on a scheduler. */
export function createPaced<Args extends unknown[], Options extends { label?: string }>(
  caller: string,
  Type: PacerClass<Args, Options>,
  [scheduler, fn, wait, options]: [Scheduler, (...args: Args) => unknown, unknown, Options | undefined],
): Debounced<Args> {
  checkScheduler(caller, scheduler);
  const label = checkOptional(caller, 'label', 'string', options?.label);
  const timer = scheduler.timeout(() => pacer.onTimer(), 0, { autoStart: false, label });
  const pacer: Pacer<Args, Options> = new Type(timer, () => scheduler.now, checkType(caller, 'fn', 'function', fn));
  pacer.configure(caller, wait, options);
  timer.subscribe(() => timer.status === 'idle' && pacer.onStopped(false));
  return pacer.toFunction();
}
