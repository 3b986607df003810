import { useEffect, useRef } from 'react';
import type { MessageBus } from '../../core/message-bus.js';
import { checkType } from '../../core/values/checks.js';
import { refuse } from '../../core/values/errors.js';
import { useBeforePaint, useLatest } from '../binding/effects.js';
import { useValid } from '../binding/use-valid.js';

/**
 * Listens to one type of message, with the latest `listener`, while the component is mounted and shown.
 *
 * @example
 * useMessage(bus, 'damage', (amount) => setHealth((health) => health - amount));
 */
export function useMessage<Events, Type extends keyof Events & string>(
  bus: MessageBus<Events> | null | undefined,
  type: Type,
  listener: (payload: Events[Type]) => void,
): void {
  const latest = useLatest(listener);
  const validBus = useValid(() => {
    if (bus != null && typeof bus.on !== 'function') refuse('useMessage', 'bus', 'a message bus', bus, false);
    checkType('useMessage', 'type', 'string', type);
    checkType('useMessage', 'listener', 'function', listener);
    return bus;
  });

  // It begins in a layout effect, to hear what children emit as they mount, and ends in a passive one, since
  // Suspense cleans layout effects up.
  const listening = useRef<{ bus: unknown; type: string; stop: () => void } | undefined>(undefined);
  const listen = (): NonNullable<typeof listening.current> | undefined => {
    if (listening.current?.bus === validBus && listening.current?.type === type) return listening.current;
    listening.current?.stop();
    listening.current = validBus
      ? { bus: validBus, type, stop: validBus.on(type, (payload) => latest.current(payload)) }
      : undefined;
    return listening.current;
  };
  useBeforePaint(() => void listen(), [validBus, type]);
  useEffect(() => {
    const subscription = listen();
    return () => {
      subscription?.stop();
      if (listening.current === subscription) listening.current = undefined;
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `listen` depends on just these
  }, [validBus, type]);
}
