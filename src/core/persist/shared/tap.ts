import { atomically } from '../../kernel/callouts.js';
import type { Span } from '../../kernel/span.js';
import type { TimerChange } from '../../types/timer.js';
import { atPresent, type SavableSpan } from '../state.js';
import { declarationOf, hasDelay } from './arguments.js';
import { callsSince, countCalls, keepsOwnPace } from './calls.js';
import type { CallRange, Entry } from './entry.js';

/** One key's side of a handle. */
export interface Keeper {
  readonly key: string;
  /** Whether the handle's callbacks are to be called here. If not, it moves on in silence. */
  readonly makesCalls: boolean;
  /** A call is about to change the handle. */
  beforeChange(): void;
  /** It has fallen due. Gives false if it must not fire. */
  beforeFire(): boolean;
  /** It has fired, passing these periods or steps, and has yet to call back. Gives false if those calls were made before. */
  afterFire(calls: CallRange): boolean;
  onChange(change: TimerChange): void;
  /** Its hook is about to apply a commit's arguments, which may leave it with no delay. Gives what to call afterwards. */
  aroundArguments(hasDelay: boolean): () => void;
}

const taps = /* @__PURE__ */ new WeakMap<Span, Tap>();

/** Wraps a handle's ways in and out, for all that keep it: there may be several keys. With none, it changes nothing. */
export class Tap {
  readonly keepers = new Set<Keeper>();
  /** The key whose entry is being put into the handle. That is no news to the keepers of the key. */
  applying: string | undefined;
  /** The entry as the last keeper left it, and whether the handle has changed since. */
  left: { entry: Entry; hasChanged: boolean } | undefined;
  /** While it is firing and the keepers have yet to hear: its count of calls before. */
  private callsBefore: number | undefined;
  /** The calls of the present firing have been made already, as missed ones. */
  private isRepeated = false;

  static of(source: SavableSpan): Tap {
    if (!taps.has(source)) taps.set(source, new Tap(source));
    return taps.get(source)!;
  }

  private constructor(private readonly source: SavableSpan) {
    const { keepers } = this;
    const { fire, call, emit, onClear } = source;
    source.beforeChange = () => void this.ask((keeper) => keeper.beforeChange());
    source.onClear = () => void ((keepers.size === 0 || source.scope.disposed) && onClear.call(source));
    source.fire = () => {
      if (this.ask((keeper) => keeper.beforeFire()).includes(false)) return;
      this.callsBefore = countCalls(source);
      fire.call(source);
      this.noteFire();
      this.isRepeated = false;
    };
    source.call = (callback, argument, reporter) => {
      this.noteFire();
      const isMade =
        source.kind === 'everyFrame' || (!this.isRepeated && [...keepers].every(({ makesCalls }) => makesCalls));
      return isMade ? call.call(source, callback as () => unknown, argument, reporter) : undefined;
    };
    source.emit = (change) => {
      // The last promise of a `'gap'` repeat ends it outside any wake.
      if (change === 'fire' && keepsOwnPace(source) && source.count >= source.repetition.times && !source.awaitsCall)
        this.callsBefore ??= countCalls(source);
      this.noteFire();
      if (this.left && !['hold', 'release', 'follow'].includes(change)) this.left.hasChanged = true;
      this.ask((keeper) => keeper.key !== this.applying && keeper.onChange(change));
      emit.call(source, change);
    };
    const hook = declarationOf(source);
    const update = hook?.update.bind(hook);
    if (!hook || !update) return;
    hook.update = (args) => {
      const afterwards =
        this.applying === undefined ? this.ask((keeper) => keeper.aroundArguments(hasDelay(args.settings))) : [];
      update(args);
      for (const each of afterwards) each();
    };
  }

  /** Changes the handle for a key. Its subscribers hear when that is done. */
  apply(key: string, change: () => void): void {
    const outer = this.applying;
    atomically(() => {
      this.applying = key;
      change();
      this.applying = outer;
    });
  }

  private ask<Answer>(question: (keeper: Keeper) => Answer): Answer[] {
    return atPresent(this.source.scope, () => [...this.keepers].map(question));
  }

  private noteFire(): void {
    const { callsBefore, source } = this;
    if (callsBefore === undefined) return;
    this.callsBefore = undefined;
    this.isRepeated = this.ask((keeper) => keeper.afterFire(callsSince(source, callsBefore))).includes(false);
  }
}
