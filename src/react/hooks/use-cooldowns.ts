import type { Cooldown, CooldownOptions, Duration } from '../../core/index.js';
import {
  attempt,
  checkType,
  type CooldownCore,
  type CooldownSettings,
  cooldownSettings,
  DEV,
  entriesOf,
  refuse,
} from '../../core/inner.js';
import { hookScope, useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';
import { type HandleArgs, HandleBinding, type TimerHookOptions } from '../lifecycle/use-handle.js';
import { cooldownKind } from './use-cooldown.js';

/** One cooldown of `useCooldowns`. */
export interface CooldownDefinition<Id extends string = string>
  extends Omit<CooldownOptions, 'shared'>, TimerHookOptions {
  duration: Duration | null | undefined;
  /** The ids of the cooldowns that must be ready too, and are triggered with it. */
  shared?: readonly Id[];
}

type Definitions = Record<string, CooldownDefinition>;

/** A cooldown's own binding, which this hook drives in React's place, and the cleanups that it has given. */
interface Child {
  readonly binding: HandleBinding<CooldownCore, CooldownSettings>;
  uncommit?: () => void;
  disconnect?: (() => void) | undefined;
}

const CALLER = 'useCooldowns';
const COOLDOWN = /* @__PURE__ */ cooldownKind(CALLER);

function argsOf(
  duration: Duration | null | undefined,
  options: CooldownOptions & TimerHookOptions,
): HandleArgs<CooldownSettings> {
  return {
    settings: duration == null ? undefined : attempt(() => cooldownSettings(CALLER, duration, options)),
    options,
  };
}

class CooldownsBinding extends Binding<Definitions> {
  /** A render adds to these, and only a commit takes away. */
  private readonly cooldowns = new Map<string, Child>();
  private handles: Record<string, Cooldown> = {};

  /** Gives the same object for as long as the ids stay the same. */
  handlesFor(definitions: Definitions): Record<string, Cooldown> {
    const ids = Object.keys(definitions ?? {});
    const known = Object.keys(this.handles);
    const isSame = (id: string, index: number): boolean =>
      id === known[index] && this.handles[id] === this.cooldowns.get(id)?.binding.handle;
    if (ids.length === known.length && ids.every(isSame)) return this.handles;
    return (this.handles = Object.fromEntries(ids.map((id) => [id, this.childFor(id, definitions).binding.handle])));
  }

  protected update(definitions: Definitions): void {
    const ids = entriesOf(CALLER, 'definitions', definitions).map(([id]) => id);
    const allArgs = ids.map((id) => this.readDefinition(id, definitions));
    for (const [id, child] of this.cooldowns) if (!Object.hasOwn(definitions, id)) this.end(id, child);
    ids.forEach((id, index) => {
      const child = this.childFor(id, definitions);
      child.uncommit = child.binding.commit(allArgs[index]!);
    });
    if (this.shown) this.setShown(true);
  }

  protected override setShown(shown: boolean): void {
    for (const child of this.cooldowns.values()) {
      if (!shown) child.disconnect?.();
      child.disconnect = shown && child.uncommit ? (child.disconnect ?? child.binding.connect()) : undefined;
    }
  }

  protected override onUnmount(): void {
    for (const [id, child] of this.cooldowns) this.end(id, child);
  }

  private childFor(id: string, definitions: Definitions): Child {
    if (!this.cooldowns.has(id)) {
      const { duration, ...options } = definitions[id] ?? {};
      const args = argsOf(duration, { ...options, shared: [] });
      this.cooldowns.set(id, { binding: new HandleBinding(COOLDOWN, hookScope(this.scope, options), args) });
    }
    return this.cooldowns.get(id)!;
  }

  private readDefinition(id: string, definitions: Definitions): HandleArgs<CooldownSettings> {
    const name = `definitions.${id}`;
    const { duration, shared, label, ...options } = checkType(CALLER, name, 'object', definitions[id]!);
    if (shared != null && !Array.isArray(shared))
      refuse(CALLER, `${name}.shared`, DEV && 'an array of ids', shared, false);
    const handleOf = (other: string, index: number): Cooldown =>
      Object.hasOwn(definitions, other)
        ? this.childFor(other, definitions).binding.handle
        : refuse(CALLER, `${name}.shared[${index}]`, DEV && 'the id of another definition', other, true);
    return argsOf(duration, { ...options, label: label ?? id, shared: shared?.map(handleOf) ?? [] });
  }

  private end(id: string, { binding, uncommit }: Child): void {
    this.cooldowns.delete(id);
    uncommit?.();
    binding.endIfUnmounted();
  }
}

/**
 * Gives a cooldown for each definition. An id keeps its handle and its state as others come and go, and is its label by
 * default.
 *
 * @example
 * const skills = useCooldowns({ global: { duration: '1s' }, dash: { duration: '8s', shared: ['global'] } });
 */
export function useCooldowns<Id extends string>(
  definitions: Record<Id, CooldownDefinition<NoInfer<Id>>>,
): Record<Id, Cooldown> {
  const scope = useNearestScope();
  return useBinding(() => new CooldownsBinding(scope), definitions as Definitions).handlesFor(definitions);
}
