import { atomically, callOut } from '../runtime/callouts.js';
import { guard } from '../runtime/report.js';
import { checkScheduler } from '../runtime/roots.js';
import type { Scope } from '../runtime/scope.js';
import { updatePhaseOf, type Updater } from '../runtime/update-phase.js';
import { Runnable } from '../timed/runnable.js';
import { beginChange } from '../timed/span.js';
import type { Scheduler } from '../types/scheduler.js';
import type { IgnoredEvent, Timed } from '../types/timer.js';
import { checkOptional, readOptions } from '../values/checks.js';
import { type Duration, readSpan } from '../values/duration.js';
import { type Curve, type Ease, readEase } from '../values/ease.js';
import { clamp } from '../values/rounding.js';
import { type AnyValue, between, readValue, type TweenValue, type Widened } from './tween-value.js';

/** Options of `createTween` and `useTween`. */
export interface TweenOptions<Value = number> {
  /** Of each move. Default: 300 ms. */
  duration?: Duration;
  /** Default: `'ease-out'`. */
  ease?: Ease;
  /** Called in each frame of a move, with the target at its end, and on `set`. */
  onUpdate?: (value: Value) => void;
  /** A name for error reports and the inspector. */
  label?: string;
}

/** A value that moves to its targets in scope time. As a `Timed`, it is the present move. */
export interface Tween<Value = number> extends Timed {
  readonly value: Value;
  /** Moves from the present value. Gives true on arrival, and false if the move is cut short. */
  to(target: Value, options?: { duration?: Duration; ease?: Ease }): Promise<boolean>;
  /** Jumps there, and cuts any move short. */
  set(value: Value): void;
  /** Stops where it is. Gives false if it was not moving. */
  cancel(): boolean;
  pause(reason?: string | IgnoredEvent): void;
  resume(reason?: string | IgnoredEvent): void;
}

const DEFAULT_DURATION_MS = 300;

/** Its span is the present move. `value` is worked out when it is read, so only `onUpdate` needs frames. */
export class TweenCore<Value> extends Runnable implements Tween<Value>, Updater {
  readonly kind = 'tween';
  /** Before `everyFrame` callbacks, so that those see what `onUpdate` did. */
  readonly rank = -Infinity;

  private onUpdate: ((value: Value) => void) | undefined = undefined;
  private defaults = { duration: DEFAULT_DURATION_MS, curve: readEase('', 'ease-out') };
  private curve: Curve = this.defaults.curve;
  private target: AnyValue;
  private moveLength = 0;
  private settle: ((arrived: boolean) => void) | undefined = undefined;

  /** @param from Where the present move began, or with none its value. */
  constructor(
    scope: Scope,
    private from: AnyValue,
  ) {
    super(scope);
    this.target = from;
  }

  get value(): Value {
    if (!this.live) return this.from as Value;
    const { loop } = this.scope;
    // In a frame, as of its start, which keeps a steady beat.
    const served = this.served - (loop.waking && this.flowing ? loop.frameAge * this.line.rate : 0);
    return between(
      this.from,
      this.target,
      this.curve(this.length > 0 ? clamp(served / this.length, 0, 1) : 0),
    ) as Value;
  }

  to(target: Value, options?: { duration?: Duration; ease?: Ease }): Promise<boolean> {
    beginChange(this, 'to');
    const end = readValue('to', 'target', target, this.from);
    const { duration, ease } = readOptions('to', options);
    const length = readSpan('to', 'duration', duration ?? this.defaults.duration);
    const curve = ease == null ? this.defaults.curve : readEase('to', ease);
    return new Promise((resolve) => {
      if (!this.canStart) return resolve(false);
      this.stopHere(false);
      this.target = end;
      this.curve = curve;
      this.moveLength = length;
      this.settle = resolve;
      this.startRun();
    });
  }

  set(value: Value): void {
    beginChange(this, 'set');
    this.jumpTo(readValue('set', 'value', value, this.from));
  }

  /** Like `set`, for a checked value of any form. */
  jumpTo(value: AnyValue): void {
    atomically(() => {
      const wasIdle = this.status === 'idle';
      this.reset();
      this.from = value;
      if (!this.retired) callOut(() => this.update());
      if (wasIdle) this.notify();
    });
  }

  /** Checks and applies its options. A move that is going on keeps its duration and curve. */
  configure(caller: string, options: TweenOptions<Value> | undefined): void {
    const { duration, ease, onUpdate, label } = readOptions(caller, options);
    const defaults = {
      duration: readSpan(caller, 'duration', duration ?? DEFAULT_DURATION_MS),
      curve: readEase(caller, ease ?? 'ease-out'),
    };
    const neededFrames = !!this.onUpdate;
    this.setLabel(checkOptional(caller, 'label', 'string', label));
    this.onUpdate = checkOptional(caller, 'onUpdate', 'function', onUpdate);
    this.defaults = defaults;
    if (this.status === 'idle') this.setIdleLength(defaults.duration);
    if (neededFrames !== !!onUpdate) this.requestFrames();
  }

  update(): void {
    // Inside the guard, since reading the value calls the user's easing.
    guard(this, callOnUpdate, this);
  }

  callOnUpdate(): unknown {
    return this.onUpdate?.(this.value);
  }

  fire(): void {
    this.end(true);
    this.update();
    this.notify();
  }

  override end(done: boolean, cancelled?: boolean): void {
    this.stopHere(done);
    super.end(done, cancelled);
    this.requestFrames();
  }

  protected onStart(): void {
    this.setSpan(this.moveLength, 0);
  }

  protected override reschedule(): void {
    super.reschedule();
    this.requestFrames();
  }

  /** Ends the present move: on its target, or else where it is. */
  private stopHere(arrived: boolean): void {
    if (!this.live) return;
    guard(this, () => (this.from = arrived ? this.target : (this.value as AnyValue)), undefined);
    this.settle?.(arrived);
    this.settle = undefined;
  }

  private requestFrames(): void {
    updatePhaseOf(this.scope.loop).set(this, !!this.onUpdate && this.flowing);
  }
}

function callOnUpdate(tween: { callOnUpdate(): unknown }): unknown {
  return tween.callOnUpdate();
}

/**
 * Makes a tween, at rest on `initial`. It lands exactly on each target, and ends on time in a hidden tab.
 *
 * @example
 * const camera = createTween(scheduler, { x: 0, y: 0 }, { onUpdate: ({ x, y }) => view.moveTo(x, y) });
 * await camera.to({ x: 400, y: 120 }, { duration: '2s' });
 */
export function createTween<Value extends TweenValue<Value>>(
  scheduler: Scheduler,
  initial: Value,
  options?: TweenOptions<Widened<Value>>,
): Tween<Widened<Value>> {
  const caller = 'createTween';
  const scope = checkScheduler(caller, scheduler);
  const tween = new TweenCore<Widened<Value>>(scope, readValue(caller, 'initial', initial));
  tween.configure(caller, options);
  return tween;
}
