import { Activity } from './activity.ts';
import type { Scope } from './scope.ts';

interface TweenOptions {
  duration: number;
  ease(t: number): number;
  label: string;
  onUpdate(value: number): void;
}

/** The model of `Tween`, for a number. */
export class Tween extends Activity {
  duration: number;
  private from: number;
  private target = 0;
  /** How many updates have been asked for since `onUpdate` was entered. */
  private updates = 0;
  private settle: (arrived: boolean) => void = () => {};
  private readonly options: TweenOptions;
  private readonly frames: TweenFrames;

  constructor(scope: Scope, initial: number, options: TweenOptions) {
    super(scope, options.label);
    this.from = initial;
    this.options = options;
    this.duration = options.duration;
    this.frames = new TweenFrames(this);
  }

  get name() {
    return this.label;
  }

  get goal() {
    return this.duration;
  }

  get value() {
    return this.state === 'live' ? this.from + (this.target - this.from) * this.options.ease(this.progress) : this.from;
  }

  to(target: number, { duration = this.options.duration }) {
    if (this.scope.disposed) return Promise.resolve(false);
    this.cancel();
    this.target = target;
    this.duration = duration;
    this.served = 0;
    this.goLive();
    this.frames.follow();
    return new Promise((resolve) => (this.settle = resolve));
  }

  set(value: number) {
    this.cancel();
    this.state = 'idle';
    this.from = value;
    this.update();
  }

  cancel() {
    if (this.state !== 'live') return false;
    this.from = this.value;
    this.state = 'idle';
    this.settle(false);
    return true;
  }

  override resume(reason?: string) {
    const wasPaused = this.status === 'paused';
    super.resume(reason);
    if (wasPaused && this.status === 'running') this.frames.follow();
  }

  clear() {
    this.cancel();
  }

  run() {
    this.from = this.target;
    this.state = 'done';
    this.settle(true);
    this.update();
  }

  update() {
    if (this.updates++ > 0) return;
    this.call(() => this.options.onUpdate(this.value));
    if (this.updates > 1) this.call(() => this.options.onUpdate(this.value));
    this.updates = 0;
  }
}

/** Calls a moving tween's `onUpdate` in each frame, ahead of the `everyFrame` callbacks. */
class TweenFrames extends Activity {
  readonly duration = Infinity;
  readonly goal = Infinity;
  private readonly tween: Tween;

  constructor(tween: Tween) {
    super(tween.scope, tween.label);
    this.tween = tween;
    this.phase = 'everyFrame';
    this.order = -Infinity;
    this.counted = false;
  }

  get name() {
    return this.label;
  }

  override get status() {
    return this.tween.status;
  }

  follow() {
    this.ticket = this.tween.ticket;
    this.touch();
  }

  run() {
    this.touch();
    this.tween.update();
  }

  clear() {}
}
