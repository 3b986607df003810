import { Activity, type SyncState } from './activity.ts';
import type { Scope } from './scope.ts';
import { TOLERANCE } from './world.ts';

export type Delay = number | { until: number };
export type Callback = (argument: any) => unknown;
type Kind = 'timeout' | 'repeat' | 'frames' | 'everyFrame';

export interface TimerOptions {
  label?: string;
  signal?: AbortSignal;
  autoStart?: boolean;
  times?: number;
  immediate?: boolean;
  mode?: 'coalesce' | 'burst' | 'gap';
  onDone?: () => void;
  maxDelta?: number;
  order?: number;
  /** It belongs to a wait, so it calls nothing of the user's. */
  silent?: boolean;
}

/** The model of `Timer`. */
export class Timer extends Activity {
  count = 0;
  periods = 1;
  duration = 0;
  signal = { aborted: false };
  onCancel: (() => void) | undefined;
  private readonly kind: Kind;
  private readonly options: TimerOptions;
  private callback: Callback;
  private delay: Delay;
  private times: number;
  /** A `'gap'` repeat is between two periods. */
  private inGap = false;
  private servedAtLastFrame = 0;
  private calledInThisWake = false;
  private inCallback = false;
  private beganAtOnce = false;

  constructor(scope: Scope, kind: Kind, callback: Callback, delay: Delay, options: TimerOptions) {
    super(scope, options.label);
    this.kind = kind;
    this.callback = callback;
    this.delay = delay;
    this.options = options;
    this.times = options.times ?? Infinity;
    this.order = options.order ?? 0;
    if (kind === 'frames' || kind === 'everyFrame') this.phase = kind;
    if (options.signal) this.world.follow(options.signal, () => this.clear());
    this.measure();
    if (options.autoStart ?? true) this.start();
  }

  get name() {
    const endsUnheard = this.count >= this.times && !this.options.onDone;
    return this.options.silent || endsUnheard ? undefined : this.label;
  }

  get goal() {
    return this.inGap ? Infinity : this.duration;
  }

  override get elapsed() {
    if (this.state !== 'live' || this.until === undefined) return super.elapsed;
    return Math.max(0, Math.min(this.duration, this.duration - this.left));
  }

  override get remaining() {
    return this.state === 'live' && this.until !== undefined ? Math.max(0, this.left) : super.remaining;
  }

  start() {
    if (this.state !== 'live') this.restart();
  }

  restart(delay?: Delay, hasNewDelay = delay !== undefined) {
    if (delay !== undefined) this.delay = this.check(delay);
    if (delay !== undefined || this.canStart) this.measure();
    if (!this.canStart) return;
    this.signal.aborted = true;
    this.signal = { aborted: false };
    // A restart from its own call does not lead straight to another.
    this.beganAtOnce = !!this.options.immediate && !this.inCallback && !(this.inGap && hasNewDelay);
    this.inGap = false;
    this.count = this.served = this.servedAtLastFrame = 0;
    if (this.beganAtOnce) this.duration = 0;
    this.goLive();
  }

  cancel() {
    const wasLive = this.state === 'live';
    this.signal.aborted = true;
    this.inGap = false;
    if (!wasLive) return false;
    this.state = 'idle';
    if (typeof this.delay === 'number') this.measure();
    this.onCancel?.();
    return true;
  }

  clear() {
    if (this.state === 'live') this.cancel();
  }

  extend(by: number) {
    if (this.state !== 'live' || this.kind === 'everyFrame') return;
    if (this.until !== undefined) this.until += by;
    this.resize(this.duration + by < TOLERANCE ? 0 : this.duration + by);
  }

  sync(state: SyncState) {
    const duration = this.syncedDuration(state);
    if (this.state === 'done' && state.remaining <= 0) return;
    if (this.state === 'done' && this.canStart && !this.signal.aborted) this.goLive();
    else this.start();
    if (this.state !== 'live') return;
    this.count = Math.min(this.count, this.inGap ? this.times : this.times - 1);
    if (this.until !== undefined) this.until = this.world.wallTime + state.remaining;
    this.duration = duration;
    this.served = duration - state.remaining;
    this.touch();
  }

  replace(next: { callback?: Callback; delay?: Delay; times?: number; keepElapsed?: boolean }) {
    if (next.delay !== undefined) this.check(next.delay);
    if (this.state !== 'live') return false;
    this.callback = next.callback ?? this.callback;
    this.delay = next.delay ?? this.delay;
    this.times = next.times ?? this.times;
    const { duration, count, beganAtOnce } = this;
    const served = this.until === undefined ? this.served : duration - this.left;
    this.restart(undefined, next.delay !== undefined);
    if (!next.keepElapsed || (beganAtOnce && count === 0)) return true;
    this.count = count;
    if (typeof this.delay === 'object') return true;
    this.duration = duration;
    this.served = this.servedAtLastFrame = served;
    this.resize(count < this.times ? Math.max(0, this.delay) : 0);
    return true;
  }

  override pass(ms: number) {
    if (!this.inGap) super.pass(ms);
  }

  override beginWake(isFrame: boolean) {
    super.beginWake(isFrame);
    this.calledInThisWake = false;
  }

  override isDue() {
    return !this.calledInThisWake && super.isDue();
  }

  run() {
    if (this.kind === 'everyFrame') this.runFrame();
    else if (this.count >= this.times) this.finish();
    else if (this.mode === 'gap') this.runWithGap();
    else this.runOnGrid();
  }

  save() {
    const { state, duration, count } = this;
    const served = state === 'live' ? Math.max(0, this.served) : 0;
    const until = state === 'live' ? this.until : undefined;
    const standsStill =
      this.status === 'paused' || (this.scope.paused && until === undefined) || this.kind === 'frames';
    const kind = this.kind === 'frames' ? 'frames' : 'time';
    const reasons = [...this.reasons];
    return { kind, state, duration, served, count, until, standsStill, reasons, savedAt: this.world.wallTime };
  }

  restore(saved: ReturnType<Timer['save']>, away: number) {
    if (saved.kind !== this.save().kind) throw new TypeError('A save of another kind');
    this.reasons = new Set(saved.reasons);
    if (saved.state === 'idle') {
      if (this.state === 'done') this.state = 'live';
      this.cancel();
    }
    if (saved.state === 'idle' || !this.canStart) return;
    this.restart();
    this.count = saved.count;
    this.duration = saved.duration;
    this.until = saved.until;
    this.served = this.servedAtLastFrame = saved.served + away;
    this.state = saved.state;
  }

  private get mode() {
    return this.options.mode ?? (this.times === Infinity ? 'coalesce' : 'burst');
  }

  private get canStart() {
    return !this.scope.disposed && !this.options.signal?.aborted;
  }

  private check(delay: Delay) {
    if (this.kind !== 'timeout' && !(typeof delay === 'number' && delay > 0)) throw new RangeError('Not a period');
    return delay;
  }

  private measure() {
    const { delay } = this;
    this.until = typeof delay === 'number' ? undefined : delay.until;
    this.duration = Math.max(0, typeof delay === 'number' ? delay : delay.until - this.world.wallTime);
  }

  private resize(duration: number) {
    this.served = this.servedWithin(duration);
    this.duration = duration;
    this.touch();
  }

  private finish() {
    this.state = 'done';
    this.call(this.options.onDone);
  }

  private runFrame() {
    const delta = Math.min(this.served - this.servedAtLastFrame, this.options.maxDelta ?? 250);
    this.servedAtLastFrame = this.served;
    this.calledInThisWake = true;
    this.count++;
    this.call(() => this.callback(delta));
  }

  private callBack() {
    this.inCallback = true;
    const pending = this.call(() => this.callback(this));
    this.inCallback = false;
    return pending;
  }

  /** Whether it coalesces, and fell due before the latest restore in its scope. */
  private get isAway() {
    const isOnGrid = this.phase === 'time' && this.until === undefined && this.mode === 'coalesce';
    return isOnGrid && this.scope.now + this.left <= this.scope.restoredAt + TOLERANCE;
  }

  private get others() {
    return this.world.activities.filter((other) => other !== this && other.eventOverdue >= -TOLERANCE);
  }

  /** It must stop short of any event in its own scope, and may for one in another, whose order is known only roughly. */
  private periodsBeforeEvents(late: number, period: number) {
    const own = this.others.filter((other) => other.scope === this.scope && other.until === undefined && other.isDue());
    const before = own.map((other) => Math.ceil((late - other.eventOverdue - TOLERANCE) / period));
    const most = Math.max(1, Math.min(this.periods, ...before));
    const told = this.world.options.nextPeriods();
    return own.length === this.others.length ? most : Math.min(told || most, most);
  }

  override get eventOverdue() {
    const left = this.times - this.count - 1;
    const later = this.mode === 'coalesce' && left > 0 ? left * (this.delay as number) : 0;
    return super.eventOverdue - later;
  }

  override mayWaitForOthers() {
    return this.isAway && this.others.some((other) => !other.isDue());
  }

  private runOnGrid() {
    const period = this.delay as number;
    const late = this.kind === 'frames' ? 0 : this.served - this.duration;
    const covered = this.mode === 'coalesce' ? 1 + Math.floor((late + TOLERANCE) / period) : 1;
    this.periods = Math.max(1, Math.min(covered, this.times - this.count));
    if (this.isAway) this.periods = this.periodsBeforeEvents(late, period);
    this.count += this.periods;
    if (this.mode !== 'coalesce') this.laps++;
    const isLast = this.count >= this.times;
    if (isLast) this.state = 'done';
    else {
      this.served = this.periods === 1 ? late : late - (this.periods - 1) * period;
      this.measure();
    }
    void this.callBack();
    if (isLast) this.call(this.options.onDone);
  }

  private runWithGap() {
    const { signal } = this;
    const goOn = () => {
      if (signal.aborted) return;
      this.inGap = false;
      this.touch();
      if (this.count < this.times) return;
      if (this.isMoving()) this.finish();
      else this.duration = 0;
    };
    this.count++;
    this.periods = 1;
    this.inGap = true;
    this.served = 0;
    this.measure();
    const pending = this.callBack();
    if (pending) void pending.then(goOn);
    else goOn();
  }
}
