import { type Callback, type Delay, Timer, type TimerOptions } from './timer.ts';
import { TOLERANCE, type World } from './world.ts';

interface ScopeOptions {
  timeScale?: number;
  paused?: boolean;
  label?: string;
  whenHidden?: 'run' | 'pause';
  independent?: boolean;
  realTime?: boolean;
}

/** The model of `Scheduler`. */
export class Scope {
  now = 0;
  restoredAt = -Infinity;
  timeScale: number;
  disposed: boolean;
  readonly world: World;
  readonly realTime: boolean;
  private readonly parent: Scope | undefined;
  /** The scope whose pause and scale it follows. */
  private readonly leader: Scope | undefined;
  private readonly options: ScopeOptions;
  private readonly reasons = new Set<string>();
  private readonly history: { clock: number; now: number; speed: number }[] = [];
  private pausedIn = 0;
  /** A scope that has ended no longer follows the page. */
  private hiddenAtEnd: boolean | undefined;

  constructor(world: World, options: ScopeOptions, parent?: Scope) {
    this.world = world;
    this.options = options;
    this.parent = parent;
    this.leader = options.independent || options.realTime ? undefined : parent;
    this.realTime = options.realTime || (parent?.realTime ?? false);
    this.timeScale = options.timeScale ?? 1;
    this.disposed = parent?.disposed ?? false;
    if (this.disposed) this.hiddenAtEnd = false;
    if (options.paused) this.pause();
    world.scopes.push(this);
  }

  get paused(): boolean {
    const hidden = (this.hiddenAtEnd ?? this.world.hidden) && this.options.whenHidden === 'pause';
    return this.reasons.size > 0 || hidden || (this.leader?.paused ?? false);
  }

  get wasPausedInThisWake(): boolean {
    return this.world.isPresent(this.pausedIn) || (this.leader?.wasPausedInThisWake ?? false);
  }

  get speed(): number {
    return this.paused ? 0 : this.timeScale * (this.leader?.speed ?? 1);
  }

  get effectiveTimeScale() {
    return this.speed;
  }

  get size() {
    return this.world.activities.filter(
      (activity) => activity.counted && activity.state === 'live' && this.holds(activity.scope),
    ).length;
  }

  get nearestLabel(): string | undefined {
    return this.options.label ?? this.parent?.nearestLabel;
  }

  pass(ms: number) {
    const { speed } = this;
    if (speed !== this.history.at(-1)?.speed) this.history.push({ clock: this.world.time, now: this.now, speed });
    this.now += ms * speed;
  }

  /** Takes device sleep as if that time had passed before the present. */
  sleep(ms: number) {
    this.pass(0);
    for (const stretch of this.history) stretch.clock -= ms;
    this.now += ms * this.speed;
  }

  /** The clock time at which `now` first reached a value. Undefined if it has since stood still, or changed speed twice. */
  whenItWas(now: number) {
    const index = this.history.findLastIndex((stretch) => stretch.now < now - TOLERANCE);
    const stretch = this.history[index];
    const later = this.history.slice(index + 1).map(({ speed }) => speed);
    if (this.speed !== this.history.at(-1)?.speed) later.push(this.speed);
    if (later.length > 1 || later.includes(0)) return undefined;
    return stretch ? stretch.clock + (now - stretch.now) / stretch.speed : -Infinity;
  }

  pause(reason = '') {
    this.reasons.add(reason);
    this.pausedIn = this.world.wake;
    // Even a pause that lasts no time belongs in the history.
    for (const scope of this.world.scopes) scope.pass(0);
  }

  resume(reason = '') {
    if (this.reasons.delete(reason)) this.pausedIn = this.world.wake;
  }

  scope(options: ScopeOptions) {
    return new Scope(this.world, options, this);
  }

  timeout(callback: Callback, delay: Delay, options: TimerOptions) {
    return new Timer(this, 'timeout', callback, delay, { ...options, times: 1 });
  }

  repeat(callback: Callback, period: number, options: TimerOptions) {
    return new Timer(this, 'repeat', callback, period, options);
  }

  frames(callback: Callback, frames: number, options: TimerOptions) {
    return new Timer(this, 'frames', callback, frames, { ...options, times: options.times ?? 1 });
  }

  everyFrame(callback: Callback, options: TimerOptions) {
    return new Timer(this, 'everyFrame', callback, Infinity, options);
  }

  post(callback: () => void) {
    if (!this.disposed) this.world.posts.push({ scope: this, wake: this.world.wake, callback });
  }

  wait(delay: Delay, options: TimerOptions) {
    return this.waitOn((settle) => [this.timeout(() => settle(true), delay, { ...options, silent: true })]);
  }

  waitFrames(frames: number, options: TimerOptions) {
    return this.waitOn((settle) => [this.frames(() => settle(true), frames, { ...options, silent: true })]);
  }

  waitFor(test: () => boolean, options: TimerOptions & { timeout?: number }) {
    return this.waitOn((settle) => {
      const poll = (isLastTry: boolean) => {
        try {
          const passed = test();
          if (passed || isLastTry) settle(passed);
        } catch (error) {
          settle(false);
          throw error;
        }
      };
      const tester = this.everyFrame(() => poll(false), { ...options, order: Number.MAX_VALUE });
      const limit = this.timeout(() => poll(true), options.timeout ?? Infinity, options);
      limit.counted = false;
      return [tester, limit];
    });
  }

  clear() {
    for (const activity of this.world.activities) if (this.holds(activity.scope)) activity.clear();
    this.world.posts = this.world.posts.filter((post) => !this.holds(post.scope));
  }

  dispose() {
    for (const scope of this.world.scopes) if (this.holds(scope)) scope.hiddenAtEnd ??= this.world.hidden;
    for (const scope of this.world.scopes) if (this.holds(scope)) scope.disposed = true;
    this.clear();
  }

  private holds(scope: Scope | undefined): boolean {
    return scope !== undefined && (scope === this || this.holds(scope.parent));
  }

  private waitOn(makeTimers: (settle: (result: boolean) => void) => Timer[]) {
    return new Promise<boolean>((resolve) => {
      const settle = (result: boolean) => {
        resolve(result);
        for (const timer of timers) timer.cancel();
      };
      const timers = makeTimers(settle);
      for (const timer of timers) timer.onCancel = () => settle(false);
      if (timers[0]!.state === 'idle') settle(false);
    });
  }
}
