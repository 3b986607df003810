import { Alarm } from '../../kernel/alarm.js';
import { callOut } from '../../kernel/callouts.js';
import { Listeners } from '../../kernel/listeners.js';
import { onVisibilityChange, onWindow, stopAll } from '../../kernel/page-events.js';
import type { Reporter } from '../../kernel/report.js';
import { checkScheduler, steadyLine, steadyScope } from '../../kernel/roots.js';
import type { Scope } from '../../kernel/scope.js';
import type { Scheduler } from '../../types/scheduler.js';
import { checkType } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { type Duration, readLimit, readPeriod } from '../../values/duration.js';
import { Problem } from '../../values/errors.js';
import { checkOptions } from '../../values/options.js';
import { type Backoff, readBackoff, type WaitAfter } from './backoff.js';
import { TimedRequest } from './request.js';
import { findLane, laneFor, type LaneMember, type SaveLane } from './save-lane.js';

/** Options of `useAutosave` and `createAutosave`. */
export interface AutosaveOptions {
  /** How long the changes must have stopped. Default: 1 s. */
  wait?: Duration;
  /** The longest that a change waits, except for a backoff. Default: 10 s, or `wait` if that is longer. */
  maxWait?: Duration;
  /** A save that takes longer has failed. Default: 1 minute. */
  timeout?: Duration;
  /** The waits between tries, from a usual wait of 1 s. */
  backoff?: Backoff;
  /** A name for error reports. */
  label?: string;
}

/** Saves the latest of a stream of values. Its methods can be passed on alone. */
export interface Autosave<Value> {
  change(value: Value): void;
  /** Saves now. Gives true once the latest value is saved, or false if that try fails. */
  flush(): Promise<boolean>;
  readonly status: 'saved' | 'waiting' | 'saving' | 'failed';
  /** What the latest try threw or rejected with, until one succeeds. */
  readonly error: unknown;
}

interface AutosaveSettings {
  readonly wait: number;
  readonly maxWait: number;
  readonly timeout: number;
  readonly waitAfter: WaitAfter;
  readonly label: string | undefined;
}

export function autosaveSettings(caller: string, options: AutosaveOptions | undefined): AutosaveSettings {
  if (DEV)
    checkOptions(caller, options, { wait: 'own', maxWait: 'own', timeout: 'own', backoff: 'own', label: 'string' });
  const wait = readLimit(caller, 'wait', options?.wait ?? 1000);
  return {
    wait,
    maxWait: readLimit(caller, 'maxWait', options?.maxWait ?? Math.max(wait, 10_000)),
    timeout: readPeriod(caller, 'timeout', options?.timeout ?? 60_000),
    waitAfter: readBackoff(caller, options?.backoff, 1000),
    label: options?.label,
  };
}

type Flush = [change: number, resolve: (isSaved: boolean) => void];

/** Numbers all changes, so that those of different savers can be put in order. */
let lastChange = 0;

/** The saves of one document, for one owner. */
export class Autosaver<Value> implements LaneMember, Reporter {
  /** It is replaced on each change. */
  state: Pick<Autosave<Value>, 'status' | 'error'> = { status: 'saved', error: undefined };
  /** Its owner is gone, hidden or yet to mount, so a change does not wait. */
  isDetached = true;
  isDue = false;
  /** The numbers of its latest change, and of the latest that is saved. */
  changed = 0;
  saved = 0;

  private value!: Value;
  /** The change that is on its way, or 0. */
  private sending = 0;
  private failures = 0;
  private error: unknown;
  private isBackingOff = false;
  private waitsUntil = Infinity;
  private flushes: Flush[] = [];
  private stopWatching: (() => void) | undefined;
  /** An owner that has gone, and left a value of this document unsaved. */
  private predecessor: [saver: Autosaver<Value>, unsubscribe: () => void] | undefined;
  private readonly listeners = new Listeners();
  private readonly alarm = new Alarm(() => this.hurry());

  constructor(
    private readonly scope: Scope,
    readonly id: unknown,
    public save: (value: Value) => unknown,
    public settings: AutosaveSettings,
  ) {}

  get isSaved(): boolean {
    return this.saved === this.changed;
  }

  readonly subscribe = (listener: () => void): (() => void) => this.listeners.add(listener);

  readonly change = (value: Value): void => {
    const { wait, maxWait } = this.settings;
    const line = steadyLine(this.scope);
    this.value = value;
    this.changed = ++lastChange;
    this.lane.members.add(this);
    this.replacePredecessor();
    if (this.isBackingOff) return this.update();
    // A hidden page may be discarded with no further event.
    if (this.isDetached || line.loop.clock.hidden) return this.hurry();
    this.waitsUntil = Math.min(this.waitsUntil, line.now + maxWait);
    this.alarm.setAt(line, Math.min(line.now + wait, this.waitsUntil));
    this.update();
  };

  readonly flush = (): Promise<boolean> =>
    new Promise((resolve) => {
      if (this.isSaved) return resolve(this.predecessor?.[0].flush() ?? true);
      this.flushes.push([this.changed, resolve]);
      this.hurry();
    });

  /** Saves a waiting value as soon as the lane is free. */
  readonly hurry = (): void => {
    if (this.isSaved || this.sending === this.changed) return;
    this.isDue = true;
    this.update();
    this.lane.next();
  };

  /**
   * For a new owner: takes note of one that went before it, as when an editor is mounted anew. That one's `save` must read
   * the same, which tells apart most hooks that use one id for different things.
   */
  succeed(): void {
    const others = [...(findLane(this.scope.loop.host, this.id)?.members ?? [])] as Autosaver<Value>[];
    const saver = others.find((other) => other.isDetached && !other.isSaved && `${other.save}` === `${this.save}`);
    if (!saver || this.changed) return;
    this.predecessor = [saver, saver.subscribe(() => this.update())];
    this.update();
  }

  send(): void {
    const { value, changed, lane, save } = this;
    this.isDue = this.isBackingOff = false;
    this.sending = changed;
    this.waitsUntil = Infinity;
    this.alarm.clear();
    const land = lane.takeOff(changed);
    const request = new TimedRequest(this.settings.timeout, (result) => {
      if (this.sending === changed) this.sending = 0;
      this.noteResult(changed, result);
      land(request.hasTimedOut ? undefined : { result });
    });
    this.update();
    request.send(
      this.scope,
      () => save(value),
      (result) => land({ result }),
    );
  }

  saveAgain(): void {
    this.saved = 0;
    this.isDue = true;
    this.update();
  }

  report(error: unknown): void {
    this.scope.report(error, this.settings.label);
  }

  private get lane(): SaveLane {
    return laneFor(this.scope.loop.host, this.id);
  }

  /** Its own value is the later one, so the other's is not tried again. */
  private replacePredecessor(): void {
    const [saver, unsubscribe] = this.predecessor ?? [];
    this.predecessor = void unsubscribe?.();
    if (!saver?.isDetached) return;
    this.flushes.push(...saver.flushes.splice(0).map(([, resolve]): Flush => [this.changed, resolve]));
    saver.saved = saver.changed;
    saver.isDue = saver.isBackingOff = false;
    this.lane.members.delete(saver);
    saver.alarm.clear();
    saver.update();
  }

  private noteResult(change: number, result: unknown): void {
    const hasFailed = result instanceof Problem;
    if (change > this.saved) {
      this.error = hasFailed ? result.error : undefined;
      this.failures = hasFailed ? this.failures + 1 : 0;
      if (!hasFailed) this.saved = change;
    }
    if (hasFailed && !this.isSaved && !this.sending) {
      const wait = this.settings.waitAfter(this.failures, this.error, this);
      // Only a flush of a later value goes ahead of the backoff, unless that has stopped.
      this.isBackingOff = wait < Infinity;
      if (this.isBackingOff) this.isDue = this.flushes.some(([wanted]) => wanted > change);
      if (this.isBackingOff) this.alarm.set(steadyLine(this.scope), wait);
    }
    this.flushes = this.flushes.filter(([wanted, resolve]) => wanted > change || resolve(wanted <= this.saved));
    this.update();
  }

  /** Brings its state, and whether it watches the page, up to date. */
  private update(): void {
    const { isSaved, state } = this;
    const { status, error } = this.predecessor?.[0].state ?? {
      status: isSaved ? 'saved' : this.sending ? 'saving' : this.failures ? 'failed' : 'waiting',
      error: this.error,
    };
    if (isSaved) this.stopWatching?.();
    this.stopWatching = isSaved ? undefined : (this.stopWatching ?? this.watchPage());
    if (status === state.status && error === state.error) return;
    this.state = { status, error };
    this.listeners.notify(this);
  }

  private watchPage(): () => void {
    const steady = steadyScope(this.scope.loop.host);
    return stopAll(
      onVisibilityChange(steady, () => steady.loop.clock.hidden && callOut(this.hurry)),
      onWindow(['online'], () => this.isBackingOff && this.hurry()),
      // There will be no later chance, so it does not wait for the lane.
      onWindow(['pagehide'], () => this.lane.sendFrom(this.sending === this.changed ? this.changed + 1 : this.changed)),
      onWindow(['beforeunload'], (event) => this.failures > 0 && event.preventDefault(), false),
    );
  }
}

/**
 * Saves the latest value that it is given, once the changes stop, and when the page is hidden or left. Saves never overlap, and
 * one that fails is tried again. `dispose()` saves a waiting value at once.
 *
 * @example
 * const draft = createAutosave(getDefaultScheduler(), (text: string) => upload(text));
 */
export function createAutosave<Value>(
  scheduler: Scheduler,
  save: (value: Value) => unknown,
  options?: AutosaveOptions,
): Autosave<Value> & { subscribe(listener: () => void): () => void; dispose(): void } {
  const caller = 'createAutosave';
  const saver = new Autosaver(checkScheduler(caller, scheduler), Symbol(), save, autosaveSettings(caller, options));
  const { change, flush, subscribe } = saver;
  checkType(caller, 'save', 'function', save);
  saver.isDetached = false;
  return {
    change,
    flush,
    subscribe,
    dispose() {
      saver.isDetached = true;
      saver.hurry();
    },
    get status() {
      return saver.state.status;
    },
    get error() {
      return saver.state.error;
    },
  };
}
