import { checkOptional, checkType } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { type Duration, readDuration } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { TOLERANCE } from '../../values/rounding.js';

/** One step of a sequence: `at` counts from the start, and `after` from the step listed before. */
export type Step = ({ at: Duration } | { after: Duration }) & { run?: () => void; label?: string };

/** A checked step, whose time counts from the start. */
export interface TimedStep {
  /** Its position as listed. */
  readonly listed: number;
  readonly at: number;
  readonly label: string | undefined;
  readonly run: (() => void) | undefined;
}

export function readStep(caller: string, step: Step, previous: TimedStep | undefined): TimedStep {
  const listed = previous ? previous.listed + 1 : 0;
  const name = `steps[${listed}]`;
  const { at, after, label, run } = checkType(caller, name, 'object', step) as Step & { at?: unknown; after?: unknown };
  if ((at == null) === (after == null)) refuse(caller, name, DEV && 'a step with either `at` or `after`', step);
  const time = Math.max(0, readDuration(caller, `${name}.${at == null ? 'after' : 'at'}`, at ?? after));
  return {
    listed,
    at: at == null ? (previous?.at ?? 0) + time : time,
    label: checkOptional(caller, `${name}.label`, 'string', label),
    run: checkOptional(caller, `${name}.run`, 'function', run),
  };
}

export function readSteps(caller: string, steps: readonly Step[]): TimedStep[] {
  if (!Array.isArray(steps)) refuse(caller, 'steps', DEV && 'an array', steps, false);
  const read: TimedStep[] = [];
  for (const step of steps) read.push(readStep(caller, step, read.at(-1)));
  return read;
}

export function checkLoop(caller: string, steps: readonly TimedStep[], times: number): void {
  if (times === Infinity && !steps.some((step) => step.at > 0)) {
    refuse(caller, 'times', DEV && 'finite for steps that take no time', times);
  }
}

export function inTimeOrder(steps: readonly TimedStep[]): TimedStep[] {
  return [...steps].sort((a, b) => (Math.abs(a.at - b.at) > TOLERANCE ? a.at - b.at : 0));
}
