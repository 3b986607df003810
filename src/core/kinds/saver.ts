import type { Runnable } from '../kernel/runnable.js';
import type { Span } from '../kernel/span.js';
import type { TimerStatus } from '../types/timer.js';
import { refuse } from '../values/errors.js';

/** What the saves of all kinds have. */
export interface SavedState {
  /** The wall time of saving, in epoch milliseconds. */
  savedAt: number;
  status: TimerStatus;
  /** Time served in the present period, loop or refresh. It is past the next deadline when that was overdue. */
  elapsed: number;
  /** Its own pause reasons. `pause()` without one is the empty string. */
  pausedFor: string[];
  /** Its scope was paused, so time away does not count. */
  scopePaused: boolean;
}

/** A field of a save, what it must be, and a test of that. */
export type Rule<Save> = [
  field: keyof Save & string,
  expected: string,
  isValid: (value: unknown, saved: Save) => boolean,
];

/** How one kind is saved. It is apart from the kind's class, so that an app that saves nothing bundles none of it. */
export interface Saver<Source extends Span, Save extends SavedState> {
  /** For the fields of its own. */
  readonly rules: Rule<Save>[];
  snapshot(source: Source, common: SavedState): Save;
  /** Throws unless a save of its kind can be applied to this target. `name` is what errors call the save. */
  checkFit?(caller: string, name: string, target: Source, saved: Save): void;
  /** Puts a save into its target, and adds `away`. With `sameRun`, the target's run goes on, with its signal. */
  restore(target: Source, saved: Save, away: number, sameRun: boolean): void;
}

export const isTime = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
export const isCount = (value: unknown): boolean => isTime(value) && Number.isInteger(value);
export const isLength = (value: unknown): boolean => value === 'Infinity' || isTime(value);
export const isOneOf = (value: unknown, ...choices: string[]): boolean => choices.includes(value as string);
export const isListOf = (value: unknown, isValid: (item: never) => boolean): boolean =>
  Array.isArray(value) && [...value].every((item) => isValid(item as never));
export const forJson = (time: number): number | 'Infinity' => (time < Infinity ? time : 'Infinity');

export const COMMON_RULES: Rule<SavedState>[] = [
  ['savedAt', 'epoch milliseconds', (value) => Number.isFinite(value)],
  ['status', "a timer's status", (value) => isOneOf(value, 'idle', 'running', 'paused', 'done')],
  ['elapsed', '0 or more', isTime],
  ['pausedFor', 'an array of strings', (value) => isListOf(value, (each) => typeof each === 'string')],
  ['scopePaused', 'a boolean', (value) => typeof value === 'boolean'],
];

export function checkFields<Save extends Part, Part>(
  caller: string,
  name: string,
  saved: Save,
  rules: Rule<Part>[],
): Save {
  for (const [field, expected, isValid] of rules) {
    if (!isValid(saved[field], saved)) refuse(caller, `${name}.${field}`, expected, saved[field]);
  }
  return saved;
}

/** Gives a target the status of a save. `move` puts it in place while it is live. */
export function restoreRun(target: Runnable, { status }: SavedState, sameRun: boolean, move: () => void): void {
  if (status === 'idle') return target.makeIdle();
  if (!sameRun || target.status === 'idle') {
    if (!target.startRun()) return;
  } else if (target.done) {
    if (!target.canStart) return;
    target.reopenRun();
  }
  if (target.done) target.reopenRun();
  move();
  if (status === 'done') target.end(true);
  target.notify('restore');
}
