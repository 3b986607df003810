import { atomically } from '../kernel/callouts.js';
import { Listeners } from '../kernel/listeners.js';
import { checkScheduler } from '../kernel/roots.js';
import { RUN_OPTIONS } from '../kernel/runnable.js';
import { timeoutSettings } from '../kinds/timer/settings.js';
import { createTimer } from '../kinds/timer/timer.js';
import type { Scheduler } from '../types/scheduler.js';
import type { Timer, WaitOptions } from '../types/timer.js';
import { checkType } from '../values/checks.js';
import { type Delay, readDelay } from '../values/delay.js';
import { DEV } from '../values/development.js';
import { checkOptions, readOptions } from '../values/options.js';

/** Options of `emitAfter`. */
export interface EmitAfterOptions extends WaitOptions {
  /** Whose time the delay follows. Default: the bus's scheduler. */
  scheduler?: Scheduler;
}

/** Messages, now or later. `Events` maps each type of message to its payload. */
export interface MessageBus<Events> {
  /** Gives a function that stops listening. */
  on<Type extends keyof Events & string>(type: Type, listener: (payload: Events[Type]) => void): () => void;
  /** Tells the listeners now. The payload may be left out where its type allows `undefined`. */
  emit<Type extends keyof Events & string>(
    type: Type,
    ...payload: undefined extends Events[Type] ? [payload?: Events[Type]] : [payload: Events[Type]]
  ): void;
  /** Tells whoever listens by then. The message is an ordinary timer: it pauses, scales and cancels. */
  emitAfter<Type extends keyof Events & string>(
    delay: Delay,
    type: Type,
    ...rest: undefined extends Events[Type]
      ? [payload?: Events[Type], options?: EmitAfterOptions]
      : [payload: Events[Type], options?: EmitAfterOptions]
  ): Timer;
  /** A scene change: removes all listeners, and cancels all pending messages. */
  clear(): void;
}

/**
 * Makes a message bus. A listener that throws goes to the scheduler's `onError`, and the others still hear.
 *
 * @example
 * const bus = createMessageBus<{ damage: number }>(scheduler);
 * bus.on('damage', (amount) => hurt(amount));
 * bus.emitAfter('2s', 'damage', 30);
 */
export function createMessageBus<Events = Record<string, unknown>>(scheduler: Scheduler): MessageBus<Events> {
  const home = checkScheduler('createMessageBus', scheduler);
  const listenersByType = new Map<string, Listeners<unknown>>();
  const pending = new Set<Timer>();

  function on(type: string, listener: (payload: never) => void): () => void {
    const listeners = listenersByType.get(checkType('on', 'type', 'string', type)) ?? new Listeners<unknown>();
    const remove = listeners.add(listener as (payload: unknown) => void, 'on');
    listenersByType.set(type, listeners);
    return () => {
      remove();
      if (listeners.size === 0 && listenersByType.get(type) === listeners) listenersByType.delete(type);
    };
  }

  function emit(type: string, payload?: unknown): void {
    const listeners = listenersByType.get(checkType('emit', 'type', 'string', type));
    listeners?.notify({ report: (error) => home.report(error, type) }, payload);
  }

  function emitAfter(delay: Delay, type: string, payload?: unknown, options?: EmitAfterOptions): Timer {
    const caller = 'emitAfter';
    checkType(caller, 'type', 'string', type);
    if (DEV) checkOptions(caller, options, RUN_OPTIONS, { scheduler: 'own' });
    const { scheduler: timing = scheduler, label = type, signal } = readOptions(options);
    const scope = checkScheduler(caller, timing);
    const settings = timeoutSettings(() => emit(type, payload), readDelay(caller, 'delay', delay, scope.wall));
    const timer = createTimer(scope, settings);
    // By subscription, since its holder can restart it.
    timer.subscribe(() => (timer.live ? pending.add(timer) : pending.delete(timer)));
    return timer.begin({ label, signal });
  }

  function clear(): void {
    for (const listeners of listenersByType.values()) listeners.clear();
    listenersByType.clear();
    atomically(() => pending.forEach((timer) => timer.cancel()));
  }

  return { on, emit, emitAfter, clear } as MessageBus<Events>;
}
