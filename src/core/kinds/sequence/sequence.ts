import { checkScheduler } from '../../kernel/roots.js';
import { RUN_OPTIONS, Runnable } from '../../kernel/runnable.js';
import { beginChange } from '../../kernel/span.js';
import type { Scheduler } from '../../types/scheduler.js';
import type { Pausable, WaitOptions } from '../../types/timer.js';
import { checkCount } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { type Duration, readDuration } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { checkOptions, type OptionTypes, readOptions } from '../../values/options.js';
import { clamp, Grid, TOLERANCE } from '../../values/rounding.js';
import { checkLoop, inTimeOrder, readStep, readSteps, type Step, type TimedStep } from './steps.js';

/** Options of `createSequence`. */
export interface SequenceOptions extends WaitOptions {
  /** How many times to play the steps. Default: 1. */
  times?: number;
  /** Called after the last step of the last loop. */
  onDone?: () => void;
}

/** Steps on a time line. `duration`, `elapsed` and `remaining` are those of one loop. */
export interface Sequence extends Pausable {
  /** The position, as listed, of the last step passed, or -1. */
  readonly index: number;
  /** Adds a step, which counts from the next start. A hook's handle refuses: its steps are the hook's argument. */
  add(step: Step): Sequence;
  /** Ignored while running or paused. */
  start(): void;
  restart(): void;
  /** Gives false if it was not running or paused. */
  cancel(): boolean;
  /**
   * Moves within the present loop. Steps passed on the way forward run at the next wake, unless `silent`.
   * Steps at or after the new position are armed, again if need be.
   */
  seek(to: Duration | { label: string }, options?: { silent?: boolean }): void;
}

export const SEQUENCE_OPTIONS: OptionTypes = { times: 'own', onDone: 'function' };

export interface SequenceSettings {
  readonly steps: TimedStep[];
  readonly times: number;
  readonly onDone: (() => void) | undefined;
}

export function sequenceSettings(
  caller: string,
  steps: readonly Step[],
  options: SequenceOptions | undefined,
): SequenceSettings {
  const { times = 1, onDone } = readOptions(options);
  const settings = { steps: readSteps(caller, steps), times: checkCount(caller, 'times', times), onDone };
  // An empty sequence may yet be given steps, so it is checked when it starts.
  if (steps.length > 0) checkLoop(caller, settings.steps, times);
  return settings;
}

export interface SequencePlace {
  /** Loops completed. */
  loops: number;
  /** Steps passed in the present loop, and the time of the last of them. */
  passed: number;
  passedAt: number;
  index: number;
}

/** Its span runs from the start of the loop to the next step, so `served` is the position in the loop. */
export class SequenceCore extends Runnable implements Sequence {
  readonly kind = 'sequence';
  steps: TimedStep[] = [];
  index = -1;

  private times = 1;
  private onDone: (() => void) | undefined = undefined;
  /** The steps of this run, in time order. */
  private program: TimedStep[] = [];
  private next = 0;
  private loopsDone = 0;
  /** Where the latest seek in this loop went to. Steps that it passed fell due then, and not at their own times. */
  private soughtTo = 0;
  private readonly grid = new Grid();

  override get duration(): number {
    if (this.status !== 'idle') return this.program.at(-1)?.at ?? 0;
    return this.steps.reduce((latest, step) => Math.max(latest, step.at), 0);
  }

  add(step: Step): Sequence {
    this.steps.push(readStep('add', step, this.steps.at(-1)));
    if (this.status === 'idle') this.notify('follow');
    return this;
  }

  seek(to: Duration | { label: string }, options?: { silent?: boolean }): void {
    beginChange(this, 'seek');
    if (DEV) checkOptions('seek', options, { silent: 'boolean' });
    const labelled = typeof to === 'object' && to !== null ? this.find(to.label) : undefined;
    const time = labelled ? labelled.at : clamp(readDuration('seek', 'to', to), 0, this.duration);
    if (!this.live) return;
    if (time === Infinity) refuse('seek', 'to', DEV && 'a finite time', to, true);
    if (!labelled && Math.abs(time - this.served) < TOLERANCE) return;

    const first = this.program.findIndex((step) => (labelled ? step === labelled : step.at >= time - TOLERANCE));
    if (first >= 0 && (options?.silent || first < this.next)) {
      this.next = first;
      this.index = this.program[first - 1]?.listed ?? -1;
    }
    this.soughtTo = time;
    this.setSpan(this.nextTime, time);
    this.notify('adjust');
  }

  /** Of a run that is going on, only the callbacks and `times` change. Gives whether the steps' times or labels are new. */
  configure({ steps, times, onDone }: SequenceSettings): boolean {
    const last = this.steps;
    this.steps = steps;
    this.times = times;
    this.onDone = onDone;
    return (
      steps.length !== last.length ||
      steps.some(({ at, label }, index) => at !== last[index]!.at || label !== last[index]!.label)
    );
  }

  override startRun(caller = 'start'): boolean {
    this.checkStart(caller);
    return super.startRun();
  }

  /** Where a run has got to, apart from its time. */
  get place(): SequencePlace {
    const { loopsDone, next, index } = this;
    return { loops: loopsDone, passed: next, passedAt: this.program[next - 1]?.at ?? 0, index };
  }

  /** How many steps this run has passed, over all its loops. */
  get stepsPassed(): number {
    return this.loopsDone * this.stepsPerLoop + (this.done ? 0 : this.next);
  }

  /** Puts a live sequence where a save says that it was. If its steps have changed since, their times decide. */
  moveTo({ loops, passed, passedAt, index }: SequencePlace, served: number): void {
    const before = this.program.filter(({ at }) => at < passedAt - TOLERANCE).length;
    const upTo = this.program.filter(({ at }) => at <= passedAt + TOLERANCE).length;
    this.next = passed && Math.min(Math.max(passed, before + 1), upTo);
    this.loopsDone = loops;
    this.index = Math.min(index, this.steps.length - 1);
    this.setSpan(this.nextTime, served);
  }

  /** Makes the calls for the step that brought a run to this `count`, and does not move. */
  replayStep(count: number): void {
    if (this.program.length === 0) this.program = inTimeOrder(this.steps);
    this.callStep(this.program[(count - 1) % this.stepsPerLoop]);
    if (count >= this.times * this.stepsPerLoop) this.callOnDone();
  }

  /** Throws if it is not fit to start. */
  checkStart(caller: string): void {
    if (this.canStart) checkLoop(caller, this.steps, this.times);
  }

  fire(): void {
    const { line, soughtTo, length } = this;
    if (line.isPlayingOut && soughtTo > length) line.playAt(this.deadline + soughtTo - length);
    const step = this.program[this.next++];
    const loopEnds = this.next >= this.program.length;
    const isLast = loopEnds && ++this.loopsDone >= this.times;
    if (step) this.index = step.listed;
    if (isLast) {
      this.end(true);
    } else {
      if (loopEnds) this.next = this.soughtTo = 0;
      const { nextTime } = this;
      const gap = (nextTime < Infinity ? nextTime : 0) - (loopEnds ? 0 : this.length);
      this.setNextSpan(this.grid.next(this.deadline, gap), nextTime, !loopEnds || this.countTowardsBurst());
    }

    this.callStep(step);
    this.notify('fire');
    if (isLast) this.callOnDone();
  }

  protected onStart(): void {
    this.program = inTimeOrder(this.steps);
    this.next = this.loopsDone = this.soughtTo = 0;
    this.index = -1;
    this.setSpan(this.nextTime, 0);
  }

  protected override onIdle(): void {
    this.index = -1;
  }

  private get nextTime(): number {
    return (this.program[this.next] ?? this.program.at(-1))?.at ?? 0;
  }

  /** A loop with no steps still takes one call to end. */
  private get stepsPerLoop(): number {
    return this.program.length || this.steps.length || 1;
  }

  private callStep(step: TimedStep | undefined): void {
    // From `steps`, not `program`: a hook renews the callbacks there.
    const run = step && this.steps[step.listed]?.run;
    void this.call(run, undefined, { report: (error) => this.scope.report(error, step!.label ?? this.label) });
  }

  private callOnDone(): void {
    if (!this.retired) void this.call(this.onDone);
  }

  private find(label: string): TimedStep {
    const step =
      typeof label === 'string' && (this.live ? this.program : this.steps).find((step) => step.label === label);
    return step || refuse('seek', 'to.label', DEV && "a step's label", label, typeof label === 'string');
  }
}

/**
 * Makes an idle sequence. Its steps run in time order, ties as listed, and none is lost in a long frame.
 *
 * @example
 * createSequence(scheduler, [{ at: 0, run: aim }, { after: '2s', run: fire }], { times: 3 }).start();
 */
export function createSequence(scheduler: Scheduler, steps: readonly Step[] = [], options?: SequenceOptions): Sequence {
  const caller = 'createSequence';
  if (DEV) checkOptions(caller, options, RUN_OPTIONS, SEQUENCE_OPTIONS);
  const sequence = new SequenceCore(checkScheduler(caller, scheduler));
  sequence.configure(sequenceSettings(caller, steps, options));
  return sequence.begin(options, false);
}
