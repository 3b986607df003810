import { ClockCore } from '../clock/clock.js';
import { Alarm } from '../kernel/alarm.js';
import { effectiveScale, setDriver } from '../kernel/effective-scale.js';
import { Loop } from '../kernel/loop.js';
import { checkScheduler } from '../kernel/roots.js';
import { Scope } from '../kernel/scope.js';
import { MAX_BURST } from '../kernel/timeline.js';
import { HitStop, isPausedForLong } from '../kinds/hit-stop.js';
import { schedulerOf } from '../kinds/scheduler.js';
import type { Scheduler } from '../types/scheduler.js';
import { checkCount } from '../values/checks.js';
import { DEV } from '../values/development.js';
import { type Duration, readFinitePeriod } from '../values/duration.js';
import { checkOptions } from '../values/options.js';
import { clamp, Grid, tidy, TOLERANCE } from '../values/rounding.js';

/** Options of `createFixedStep`. */
export interface FixedStepOptions {
  /** Steps past this many in one frame, times any scale above 1, are dropped, so that a slow machine does not fall ever further behind. Default: 10. */
  maxSteps?: number;
}

/** A flow of time that moves only in whole steps, so that what is scheduled on it happens alike at any frame rate. */
export interface FixedStep {
  /** Each step is one of its frames. */
  readonly scheduler: Scheduler;
  /** The part of the next step that has already passed, from 0 to 1: for drawing between two steps. */
  readonly alpha: number;
  dispose(): void;
}

const DEFAULT_MAX_STEPS = 10;
const PARENT_PAUSED = /* @__PURE__ */ Symbol('parent');
const PARENT_HIT_STOP = /* @__PURE__ */ new HitStop(() => {});

/** It has nothing to plan: its fixed step wakes it for every step. */
class StepClock extends ClockCore {
  private readonly grid = new Grid();
  private time = 0;

  constructor(private readonly outer: ClockCore) {
    super();
  }

  get hidden(): boolean {
    return this.outer.hidden;
  }

  get wallTime(): number {
    return this.outer.wallTime;
  }

  read(): number {
    return this.time;
  }

  plan(): void {}

  step(length: number): void {
    this.time = this.grid.next(this.time, length);
    this.client!.wake(true);
  }
}

/** An exact timeline plays each step out at its own time, as it does a timer. On any other, steps hold nothing back. */
class StepAlarm extends Alarm {
  /** It is set anew at each step, but the steps began before any sleep. */
  readonly countsFromOrder = 0;

  get eventAt(): number | undefined {
    return this.line?.exact ? this.deadline : undefined;
  }
}

/** It is inert until it is configured and shown, so React may make one in a render that it then throws away. */
export class FixedStepCore implements FixedStep {
  readonly scheduler: Scheduler;
  private readonly clock: StepClock;
  private readonly root: Scope;
  private readonly alarm = new StepAlarm(() => this.takeSteps());
  private readonly grid = new Grid();
  private length = Infinity;
  private maxSteps = DEFAULT_MAX_STEPS;
  /** The parent's time at the latest step. */
  private steppedAt = 0;
  /** The parent's time up to which no step may be dropped, since it passed while the page was hidden or the device asleep. */
  private owedUntil = -Infinity;
  /** How much of the parent's time had been sleep, at the latest steps. */
  private slept = 0;
  private unsubscribe: (() => void) | undefined;

  constructor(
    caller: string,
    private readonly parent: Scope,
  ) {
    this.clock = new StepClock(parent.loop.clock);
    const loop = new Loop(this.clock, parent.loop.host);
    this.clock.client = loop;
    setDriver(loop, parent, () => this.timeOwed);
    // The parent's scale and sleep set how often it steps, and not how far.
    this.root = new Scope(caller, loop, parent, { independent: true }, () => {});
    this.scheduler = schedulerOf(this.root);
  }

  get alpha(): number {
    return this.unsubscribe ? clamp(tidy(this.parent.timeLine.now - this.steppedAt) / this.length, 0, 1) : 0;
  }

  readonly dispose = (): void => {
    this.root.dispose();
  };

  /** Checks and applies its settings. */
  configure(caller: string, step: Duration, options: FixedStepOptions | undefined): void {
    const length = readFinitePeriod(caller, 'step', step);
    if (DEV) checkOptions(caller, options, { maxSteps: 'own' });
    this.maxSteps = checkCount(caller, 'maxSteps', options?.maxSteps ?? DEFAULT_MAX_STEPS);
    this.root.open();
    if (length === this.length) return;
    this.length = length;
    if (this.unsubscribe) this.awaitStep();
  }

  /** Starts or stops its steps. */
  setRunning(running: boolean): void {
    const { parent, root } = this;
    if (running === !!this.unsubscribe || (running && root.disposed)) return;
    this.unsubscribe?.();
    this.unsubscribe = running ? parent.subscribe(this.followParent) : undefined;
    root.disposeListeners[running ? 'add' : 'delete'](this.stop);
    parent.loop.visibilityListeners[running ? 'add' : 'delete'](this.onVisibilityChange);
    this.steppedAt = parent.timeLine.now;
    this.slept = parent.timeLine.slept;
    this.followParent();
    this.awaitStep();
  }

  /** The time of the steps that an exact parent has yet to play out. */
  private get timeOwed(): number {
    const line = this.parent.timeLine;
    const steps = this.unsubscribe && line.exact ? Math.floor((line.now - this.steppedAt) / this.length) : 0;
    return steps > 0 ? steps * this.length : 0;
  }

  private readonly stop = (): void => this.setRunning(false);

  private readonly followParent = (flowChanged = true): void => {
    const { root, parent } = this;
    root.loop.inOneInstant(() => {
      if (parent.paused) root.setReason(PARENT_HIT_STOP, true);
      root.setReason(PARENT_PAUSED, isPausedForLong(parent));
      root.setReason(PARENT_HIT_STOP, parent.paused);
      if (flowChanged) root.updateRate(true);
    });
  };

  private readonly onVisibilityChange = (): void => {
    if (!this.clock.hidden) this.owedUntil = this.parent.timeLine.now;
    this.root.loop.visibilityChanged();
  };

  private awaitStep(): void {
    const line = this.parent.timeLine;
    this.alarm.set(line, this.unsubscribe ? this.steppedAt + this.length - line.now : Infinity);
  }

  private takeSteps(): void {
    const line = this.parent.timeLine;
    const { now } = line;
    const isBehind = this.steppedAt + this.length <= this.owedUntil;
    if (this.clock.hidden || isBehind || line.slept !== this.slept) this.owedUntil = now;
    this.slept = line.slept;
    let owedLeft = MAX_BURST;
    let stepsLeft = Math.ceil(this.maxSteps * Math.max(1, effectiveScale(this.parent)));
    // A step's callback may pause the parent, or end it all.
    while (this.unsubscribe && !line.paused && this.steppedAt + this.length <= now + TOLERANCE) {
      const isOwed = this.steppedAt + this.length <= this.owedUntil + TOLERANCE;
      if (isOwed ? owedLeft-- === 0 : stepsLeft-- === 0) {
        if (!isOwed) this.steppedAt += Math.floor((now + TOLERANCE - this.steppedAt) / this.length) * this.length;
        break;
      }
      this.steppedAt = this.grid.next(this.steppedAt, this.length);
      this.clock.step(this.length);
    }
    this.awaitStep();
  }
}

/**
 * Makes a scheduler that moves in whole steps as `scheduler`'s time passes. It ends with that one, and reports errors there.
 *
 * @example
 * const physics = createFixedStep(world, 20);
 * physics.scheduler.everyFrame((delta) => bodies.advance(delta));
 */
export function createFixedStep(scheduler: Scheduler, step: Duration, options?: FixedStepOptions): FixedStep {
  const caller = 'createFixedStep';
  const fixedStep = new FixedStepCore(caller, checkScheduler(caller, scheduler));
  fixedStep.configure(caller, step, options);
  fixedStep.setRunning(true);
  return fixedStep;
}
