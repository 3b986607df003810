import type { MessageBus } from '../../core/index.js';
import { checkType, DEV, refuse } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';
import { useBeforePaint } from '../lifecycle/effects.js';

interface MessageArgs<Events, Type extends keyof Events> {
  bus: MessageBus<Events> | null | undefined;
  type: Type;
  listener: (payload: Events[Type]) => void;
}

class MessageBinding<Events, Type extends keyof Events & string> extends Binding<MessageArgs<Events, Type>> {
  /** Undefined while they are bad. */
  private args: MessageArgs<Events, Type> | undefined = undefined;
  private wanted = false;
  private unsubscribe: (() => void) | undefined = undefined;

  override setShown(shown: boolean): void {
    if (shown === this.wanted) return;
    this.wanted = shown;
    this.resubscribe();
  }

  protected update(args: MessageArgs<Events, Type>): void {
    const { bus, type, listener } = args;
    if (bus != null && typeof bus.on !== 'function') refuse('useMessage', 'bus', DEV && 'a message bus', bus, false);
    checkType('useMessage', 'type', 'string', type);
    checkType('useMessage', 'listener', 'function', listener);
    const changed = bus !== this.args?.bus || type !== this.args?.type;
    this.args = args;
    if (changed) this.resubscribe();
  }

  protected override onBadArgument(): void {
    this.args = undefined;
    this.resubscribe();
  }

  protected override onUnmount(): void {
    this.setShown(false);
  }

  private resubscribe(): void {
    const { args } = this;
    this.unsubscribe?.();
    this.unsubscribe = this.wanted ? args?.bus?.on(args.type, (payload) => this.args!.listener(payload)) : undefined;
  }
}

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
  const scope = useNearestScope();
  const binding = useBinding(() => new MessageBinding<Events, Type>(scope), { bus, type, listener });
  // Sooner than other hooks are shown, so that it hears what its children emit from their effects.
  useBeforePaint(() => binding.setShown(true), [binding]);
}
