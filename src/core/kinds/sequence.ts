import { guard } from '../runtime/report.js';
import { checkScheduler } from '../runtime/roots.js';
import { Runnable } from '../timed/runnable.js';
import type { Scheduler } from '../types/scheduler.js';
import type { Timed } from '../types/timer.js';
import { checkCount, checkOptional, checkType } from '../values/checks.js';
import { type Duration, readDuration } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { clamp, Grid, TOLERANCE } from '../values/rounding.js';

/** One step of a sequence: `at` counts from the start, and `after` from the step listed before. */
export type Step = ({ at: Duration } | { after: Duration }) & { run?: () => void; label?: string };

/** Options of `createSequence`. */
export interface SequenceOptions {
  /** How many times to play the steps. Default: 1. */
  times?: number;
  /** Called after the last step of the last loop. */
  onDone?: () => void;
  /** A name for error reports and the inspector. */
  label?: string;
}

/** Steps on a time line. `duration`, `elapsed` and `remaining` are those of one loop. */
export interface Sequence extends Timed {
  /** The position, as listed, of the last step passed, or -1. */
  readonly index: number;
  /** Adds a step, which counts from the next start. A hook's handle refuses: its steps are the hook's argument. */
  add(step: Step): Sequence;
  /** Ignored while running or paused. */
  start(): void;
  restart(): void;
  /** Gives false if it was not running or paused. */
  cancel(): boolean;
  pause(reason?: string): void;
  resume(reason?: string): void;
  /**
   * Moves within the present loop. Steps passed on the way forward run at the next wake, unless `silent`.
   * Steps at or after the new position are armed, again if need be.
   */
  seek(to: Duration | { label: string }, options?: { silent?: boolean }): void;
}

export interface TimedStep {
  /** Its position as listed. */
  readonly listed: number;
  readonly at: number;
  readonly label: string | undefined;
  readonly run: (() => void) | undefined;
}

function readStep(caller: string, step: Step, previous: TimedStep | undefined): TimedStep {
  const listed = previous ? previous.listed + 1 : 0;
  const name = `steps[${listed}]`;
  const { at, after, label, run } = checkType(caller, name, 'object', step) as Step & { at?: unknown; after?: unknown };
  if ((at === undefined) === (after === undefined)) refuse(caller, name, 'a step with either `at` or `after`', step);
  const time = Math.max(0, readDuration(caller, `${name}.${at === undefined ? 'after' : 'at'}`, at ?? after));
  return {
    listed,
    at: at === undefined ? (previous?.at ?? 0) + time : time,
    label: checkOptional(caller, `${name}.label`, 'string', label),
    run: checkOptional(caller, `${name}.run`, 'function', run),
  };
}

export function readSteps(caller: string, steps: readonly Step[]): TimedStep[] {
  if (!Array.isArray(steps)) refuse(caller, 'steps', 'an array', steps, false);
  const read: TimedStep[] = [];
  for (const step of steps) read.push(readStep(caller, step, read.at(-1)));
  return read;
}

export function checkLoop(caller: string, steps: readonly TimedStep[], times: number): void {
  if (times === Infinity && !steps.some((step) => step.at > 0)) {
    refuse(caller, 'times', 'finite for steps that take no time', times);
  }
}

export function readSequenceOptions(
  caller: string,
  options: SequenceOptions | undefined,
): SequenceOptions & { times: number } {
  const { times = 1, onDone, label } = checkOptional(caller, 'options', 'object', options) ?? {};
  return {
    times: checkCount(caller, 'times', times),
    onDone: checkOptional(caller, 'onDone', 'function', onDone),
    label: checkOptional(caller, 'label', 'string', label),
  };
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
  private readonly grid = new Grid();

  override get duration(): number {
    if (this.status !== 'idle') return this.program.at(-1)?.at ?? 0;
    return this.steps.reduce((latest, step) => Math.max(latest, step.at), 0);
  }

  add(step: Step): Sequence {
    this.steps.push(readStep('add', step, this.steps.at(-1)));
    if (this.status === 'idle') this.notify();
    return this;
  }

  seek(to: Duration | { label: string }, options?: { silent?: boolean }): void {
    const silent = checkOptional('seek', 'silent', 'boolean', options?.silent);
    const labelled = typeof to === 'object' && to !== null ? this.find(to.label) : undefined;
    const time = labelled ? labelled.at : clamp(readDuration('seek', 'to', to), 0, this.duration);
    if (!this.live) return;
    if (time === Infinity) refuse('seek', 'to', 'a finite time', to, true);
    if (!labelled && Math.abs(time - this.served) < TOLERANCE) return;

    const first = this.program.findIndex((step) => (labelled ? step === labelled : step.at >= time - TOLERANCE));
    if (first >= 0 && (silent || first < this.next)) {
      this.next = first;
      this.index = this.program[first - 1]?.listed ?? -1;
    }
    this.setSpan(this.nextTime, time);
    this.notify();
  }

  /** Sets what a new run plays. Of a run that is going on, only the callbacks and `times` change. */
  configure(steps: TimedStep[], times: number, onDone?: () => void): void {
    this.steps = steps;
    this.times = times;
    this.onDone = onDone;
  }

  override startRun(caller = 'start'): boolean {
    if (this.canStart) checkLoop(caller, this.steps, this.times);
    return super.startRun();
  }

  fire(): void {
    const step = this.program[this.next++];
    const loopEnds = this.next >= this.program.length;
    const isLast = loopEnds && ++this.loopsDone >= this.times;
    if (step) this.index = step.listed;
    if (isLast) {
      this.end(true);
    } else {
      if (loopEnds) this.next = 0;
      const { nextTime } = this;
      const gap = (nextTime < Infinity ? nextTime : 0) - (loopEnds ? 0 : this.length);
      this.setNextSpan(this.grid.next(this.deadline, gap), nextTime, !loopEnds || this.countTowardsBurst());
    }

    // From `steps`, not `program`: a hook renews the callbacks there.
    const run = step && this.steps[step.listed]?.run;
    if (run) guard({ report: (error) => this.scope.errors.report(error, step.label ?? this.label) }, run, undefined);
    this.notify();
    if (isLast && this.onDone && !this.retired) guard(this, this.onDone, undefined);
  }

  protected onStart(): void {
    this.program = [...this.steps].sort((a, b) => (Math.abs(a.at - b.at) > TOLERANCE ? a.at - b.at : 0));
    this.next = this.loopsDone = 0;
    this.index = -1;
    this.setSpan(this.nextTime, 0);
  }

  protected override onIdle(): void {
    this.index = -1;
  }

  private get nextTime(): number {
    return this.program[this.next]?.at ?? 0;
  }

  private find(label: string): TimedStep {
    const step =
      typeof label === 'string' && (this.live ? this.program : this.steps).find((step) => step.label === label);
    return step || refuse('seek', 'to.label', "a step's label", label, typeof label === 'string');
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
  const sequence = new SequenceCore(checkScheduler(caller, scheduler));
  const { times, onDone, label } = readSequenceOptions(caller, options);
  sequence.configure(readSteps(caller, steps), times, onDone);
  // An empty sequence may yet be given steps, so it is checked when it starts.
  if (steps.length > 0) checkLoop(caller, sequence.steps, times);
  sequence.setLabel(label);
  return sequence;
}
