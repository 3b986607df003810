import type { Buff, Cooldown, Savable, Scheduler, Sequence, Timed, Timer, Tween } from 'tickloom/core';
import { Dice } from './dice.ts';
import type { Engine } from './engine.ts';
import { OPERATIONS } from './operations.ts';
import type { Operation, Program } from './program.ts';
import { createValues } from './values.ts';

/** What happened, to whom, and the values seen. */
export type Entry = [event: string, name: string, ...values: unknown[]];

export interface Named<Handle> {
  name: string;
  handle: Handle;
  /** Gives the entry of its readable state. */
  read(event: string): Entry;
}

export type TimerKind = 'timeout' | 'repeat' | 'frames' | 'everyFrame';
export type NamedScope = Named<Scheduler> & { parent: NamedScope | undefined; disposed?: boolean };
export type NamedTimer = Named<Timer> & { kind: TimerKind };

/** What callbacks throw. Any other error is the library's. */
export class Thrown {}

export const WALL_START = 1_000_000;
/** Operations that the callbacks of one program may make, which keeps it finite. */
const FUEL = 30;
const PROMISE_TURNS = 6;

const isDisposed = (scope?: NamedScope): boolean => !!scope && (scope.disposed || isDisposed(scope.parent));

/** One run of a program on one engine. It knows only the public API. */
export class Run {
  readonly scopes: NamedScope[] = [];
  readonly timers: NamedTimer[] = [];
  readonly sequences: Named<Sequence>[] = [];
  readonly cooldowns: Named<Cooldown>[] = [];
  readonly buffs: Named<Buff>[] = [];
  readonly tweens: Named<Tween>[] = [];
  readonly saves: { source: Named<Savable>; saved: unknown }[] = [];
  /** Each settles a promise that a callback returned. */
  readonly pending: ((succeed: boolean) => void)[] = [];
  readonly values;
  readonly engine: Engine;
  readonly log: (entry: Entry) => void;
  /** Whose callback is running. */
  current: string | undefined;
  usesPromises = false;
  controller: AbortController | undefined;
  private readonly program: Program;
  private readonly watched: Named<unknown>[] = [];
  private readonly steady: Scheduler;
  private readonly realTime: Scheduler;
  private fuel = FUEL;
  private names = 0;

  constructor(program: Program, engine: Engine, log: (entry: Entry) => void) {
    this.program = program;
    this.engine = engine;
    this.log = log;
    this.values = createValues(program.exact, program.playsOut);
    this.steady = engine.createScheduler({ exact: program.playsOut });
    const root = engine.createScheduler({ label: 'root', exact: program.playsOut });
    this.realTime = root.scope({ realTime: true });
    this.addScope(this.newName('scope'), root);
  }

  async play() {
    for (const operation of this.program.main) {
      this.perform(operation);
      if (this.usesPromises) for (let turn = 0; turn < PROMISE_TURNS; turn++) await undefined;
    }
    this.lookAtAll();
    this.log(['end', '']);
  }

  newName(kind: string) {
    return `${kind}#${this.names++}`;
  }

  lookAtRealTime() {
    this.log(['state', 'real time', this.realTime.now]);
  }

  lookAtAll() {
    for (const item of this.watched) this.log(item.read('state'));
  }

  watch<Handle>(name: string, handle: Handle, read: (event: string) => Entry): Named<Handle> {
    const item = { name, handle, read };
    this.watched.push(item);
    return item;
  }

  addScope(name: string, scope: Scheduler, parent?: NamedScope) {
    const heard = this.engine.follow(scope, () => (scope.paused ? -1 : scope.timeScale));
    // Nothing is promised about the time of a disposed scope.
    const read = (event: string): Entry =>
      isDisposed(item)
        ? [event, name, scope.size]
        : [event, name, scope.size, scope.now, scope.paused, heard(), scope.effectiveTimeScale];
    const item: NamedScope = { ...this.watch(name, scope, read), parent };
    this.scopes.push(item);
  }

  /** `announced` is what subscribers must hear of, besides the status. */
  watchTimed<Handle extends Timed>(name: string, timed: Handle, details: () => unknown[], announced: () => unknown) {
    const heardStatus = this.engine.follow(timed, () => timed.status);
    const heard = this.engine.follow(timed, announced);
    return this.watch(name, timed, (event) => {
      const entry: Entry = [event, name, timed.status, timed.duration, timed.elapsed, timed.remaining, timed.progress];
      entry.push(...details());
      if (this.current === undefined) entry.push(heardStatus(), heard());
      return entry;
    });
  }

  /** Makes a callback that logs its call and plays one of the program's scripts. */
  callback(name: string, role: string, dice: Dice, mayBeAsync = false) {
    const script = this.program.scripts[dice.below(this.program.scripts.length + 1)] ?? [];
    const isAsync = mayBeAsync && dice.oneIn(3);
    let calls = 0;
    return (argument?: Timer | number) => {
      const details = typeof argument === 'object' ? [argument.status, argument.count, argument.periods] : [argument];
      this.log(['call', name, role, this.steady.now, ...details]);
      // Refills and waits call nothing. This shows which have happened, so a wrong guess at their order ends here.
      if (this.cooldowns.length > 0 || this.usesPromises) this.log(['state', 'quiet', ...this.readQuiet()]);
      if (this.fuel <= 0 || ++calls > 3) return;
      this.current = name;
      try {
        for (const { name, seed } of script) {
          this.fuel--;
          this.perform({ name, seed: seed + this.fuel });
        }
      } finally {
        this.current = undefined;
      }
      return isAsync ? this.promise() : undefined;
    };
  }

  /** Calls a method, and logs its arguments and its result. */
  invoke<Handle, Key extends keyof Handle & string>(target: Named<Handle> | undefined, key: Key, ...input: unknown[]) {
    if (target) this.attempt(key, target.name, input, () => (target.handle[key] as any)(...input));
  }

  attempt(action: string, name: string, input: unknown, act: () => unknown) {
    let result;
    try {
      result = act();
    } catch (error) {
      if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
      result = 'refused';
    }
    // The input is there for whoever reads a failure: objects are not compared.
    this.log([action, name, this.current ? 'inside' : 'outside', input, result]);
  }

  private readQuiet() {
    return [this.scopes[0]!.handle.size, ...this.cooldowns.map(({ handle }) => handle.charges)];
  }

  private perform({ name, seed }: Operation) {
    OPERATIONS[name](this, new Dice(seed));
  }

  private promise() {
    this.usesPromises = true;
    return new Promise<void>((resolve, reject) => {
      this.pending.push((succeed) => (succeed ? resolve() : reject(new Thrown())));
    });
  }
}
