import {
  DEV,
  type OptionTypes,
  RUN_OPTIONS,
  type Scope,
  START_OPTIONS,
  TimerCore,
  type TimerSettings,
} from '../../core/inner.js';
import { withLooseMethods } from './loose-methods.js';
import type { HandleKind } from './use-handle.js';

export const HookTimer = /* @__PURE__ */ withLooseMethods(TimerCore);

/** The kind of the hooks whose handle is a timeout, a repeat or a frame timer. */
export function timerKind(
  caller: string,
  options: OptionTypes[] | false,
  make = (scope: Scope): TimerCore => new HookTimer(scope),
): HandleKind<TimerCore, TimerSettings> {
  return {
    caller,
    options: DEV && [RUN_OPTIONS, START_OPTIONS, ...(options || [])],
    create(scope, settings) {
      const timer = make(scope);
      // The length of a date depends on the clock, so the server cannot show it.
      if (typeof settings?.delay === 'number') timer.setDelay(settings.delay);
      return timer;
    },
    configure: (timer, settings, last) => timer.configure(settings, last),
  };
}

/** Reads a hook's argument, unless it is `null` or `undefined`. */
export function readGiven<Value>(
  read: (caller: string, argument: string, value: unknown) => Value,
  caller: string,
  argument: string,
  value: unknown,
): Value | undefined {
  return value == null ? undefined : read(caller, argument, value);
}
