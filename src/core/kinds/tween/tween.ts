import { atomically, callOut } from '../../kernel/callouts.js';
import { checkScheduler } from '../../kernel/roots.js';
import { RUN_OPTIONS, Runnable } from '../../kernel/runnable.js';
import type { Scope } from '../../kernel/scope.js';
import { beginChange } from '../../kernel/span.js';
import { updatePhaseOf, type Updater } from '../../kernel/update-phase.js';
import type { Scheduler } from '../../types/scheduler.js';
import type { Pausable, WaitOptions } from '../../types/timer.js';
import { DEV } from '../../values/development.js';
import { type Duration, readFiniteDuration } from '../../values/duration.js';
import { type Curve, type Ease, readEase } from '../../values/ease.js';
import { refuse } from '../../values/errors.js';
import { checkOptions, type OptionTypes, readOptions } from '../../values/options.js';
import { clamp } from '../../values/rounding.js';
import { type AnyValue, between, readValue, type TweenValue, type Widened } from './value.js';

/** Options of `createTween` and `useTween`. */
export interface TweenOptions<Value = number> extends WaitOptions {
  /** Of each move. Default: 300 ms. */
  duration?: Duration;
  /** Default: `'ease-out'`. */
  ease?: Ease;
  /** Called in each frame of a move, with the target at its end, and on `set`. */
  onUpdate?: (value: Value) => void;
}

/** A value that moves to its targets in scope time. As a `Timed`, it is the present move. */
export interface Tween<Value = number> extends Pausable {
  readonly value: Value;
  /** Moves from the present value. Gives true on arrival, and false if the move is cut short. */
  to(target: Value, options?: { duration?: Duration; ease?: Ease }): Promise<boolean>;
  /** Jumps there, and cuts any move short. */
  set(value: Value): void;
  /** Stops where it is. Gives false if it was not moving. */
  cancel(): boolean;
}

const DEFAULT_DURATION_MS = 300;

export const TWEEN_OPTIONS: OptionTypes = { duration: 'own', ease: 'own', onUpdate: 'function' };

export interface TweenSettings<Value> {
  readonly duration: number;
  readonly curve: Curve;
  readonly onUpdate: ((value: Value) => void) | undefined;
}

export function tweenSettings<Value>(caller: string, options: TweenOptions<Value> | undefined): TweenSettings<Value> {
  const { duration = DEFAULT_DURATION_MS, ease = 'ease-out', onUpdate } = readOptions(options);
  return { duration: readFiniteDuration(caller, 'duration', duration), curve: readEase(caller, ease), onUpdate };
}

/** Its span is the present move. `value` is worked out when it is read, so only `onUpdate` needs frames. */
export class TweenCore<Value> extends Runnable implements Tween<Value>, Updater {
  readonly kind = 'tween';
  /** Before `everyFrame` callbacks, so that those see what `onUpdate` did. */
  readonly rank = -Infinity;

  private settings = tweenSettings<Value>('', undefined);
  private curve = this.settings.curve;
  /** The latest ease that has failed, which is not reported again. */
  private failedCurve: Curve | undefined = undefined;
  /** Whether `onUpdate` is running, and whether it has called `set`. */
  private updating: 'no' | 'yes' | 'again' = 'no';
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
    if (this.flowing) this.line.refresh();
    return this.presentValue;
  }

  /** Its value at the latest reading of its line, which a frame takes once for all tweens. */
  private get presentValue(): Value {
    if (!this.live) return this.from as Value;
    const { line, length, flowing } = this;
    // In a frame, as of its start, which keeps a steady beat.
    const lag = flowing && line.loop.waking && !line.isPlayingOut ? line.loop.frameAge * line.rate : 0;
    const served = length - (this.deadline - (flowing ? line.present : 0)) - lag;
    return between(this.from, this.target, this.ease(length > 0 ? clamp(served / length, 0, 1) : 0)) as Value;
  }

  to(target: Value, options?: { duration?: Duration; ease?: Ease }): Promise<boolean> {
    beginChange(this, 'to');
    const end = readValue('to', 'target', target, this.from);
    if (DEV) checkOptions('to', options, { duration: 'own', ease: 'own' });
    const { duration, ease } = readOptions(options);
    const length = readFiniteDuration('to', 'duration', duration ?? this.settings.duration);
    const curve = ease == null ? this.settings.curve : readEase('to', ease);
    return new Promise((resolve) => {
      if (!this.canStart) return resolve(false);
      this.stopHere(false);
      this.target = end;
      this.curve = curve;
      this.moveLength = length;
      this.settle = resolve;
      if (!this.startRun()) resolve(false);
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
      this.makeIdle();
      this.from = value;
      if (!this.retired) callOut(() => this.update());
      if (wasIdle) this.notify('adjust');
    });
  }

  /** A move that is going on keeps its duration and curve. */
  configure(settings: TweenSettings<Value>): void {
    const neededFrames = !!this.settings.onUpdate;
    this.settings = settings;
    if (this.status === 'idle') this.setIdleLength(settings.duration);
    if (neededFrames !== !!settings.onUpdate) this.requestFrames();
  }

  /** A `set` from inside `onUpdate` leads to one more call, after that one has ended. */
  update(): void {
    const { onUpdate } = this.settings;
    if (!onUpdate) return;
    if (this.updating !== 'no') return void (this.updating = 'again');
    this.updating = 'yes';
    void this.call(onUpdate, this.presentValue);
    if ((this.updating as string) === 'again') void this.call(onUpdate, this.value);
    this.updating = 'no';
  }

  fire(): void {
    this.end(true);
    this.update();
    this.notify('fire');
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

  /** An ease that throws or gives no number is reported, and the move goes on at an even pace. */
  private ease(time: number): number {
    const { curve } = this;
    try {
      const share = curve(time);
      return Number.isFinite(share) ? share : refuse('ease', 'the result', DEV && 'a finite number', share);
    } catch (error) {
      const isNew = curve !== this.failedCurve;
      this.failedCurve = curve;
      this.curve = readEase('', 'linear');
      if (isNew) this.report(error);
      return time;
    }
  }

  /** Ends the present move: on its target, or else where it is. */
  private stopHere(arrived: boolean): void {
    if (!this.live) return;
    this.from = arrived ? this.target : (this.value as AnyValue);
    this.settle?.(arrived);
    this.settle = undefined;
  }

  private requestFrames(): void {
    updatePhaseOf(this.scope.loop).set(this, !!this.settings.onUpdate && this.flowing);
  }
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
  if (DEV) checkOptions(caller, options, RUN_OPTIONS, TWEEN_OPTIONS);
  const scope = checkScheduler(caller, scheduler);
  const tween = new TweenCore<Widened<Value>>(scope, readValue(caller, 'initial', initial));
  tween.configure(tweenSettings(caller, options));
  return tween.begin(options, false);
}
