import type { TimerStatus } from '../types/timer.js';
import { refuse } from '../values/errors.js';

/** A timer's or cooldown's state as plain data that survives JSON. */
export interface SavedTimer {
  version: 1;
  /** What its times measure. A save restores only into its own kind. */
  kind: 'time' | 'frames' | 'cooldown';
  /** The wall time of saving, in epoch milliseconds. */
  savedAt: number;
  status: TimerStatus;
  /** Of the period in progress. */
  duration: number | 'Infinity';
  /** Time served in that period. It is more than `duration` when periods were overdue. */
  elapsed: number;
  /** Periods completed; for a cooldown, charges in hand. */
  count: number;
  /** Its own pause reasons. `pause()` without one is the empty string. */
  pausedFor: string[];
  /** Its scope was paused, so time away does not count. */
  scopePaused: boolean;
  /** Only for a date: when it falls due, in epoch milliseconds. */
  until?: number;
  /** Only for a cooldown: the rate that `duration` and `elapsed` were measured at. */
  rate?: number;
}

/** A sequence's state as plain data that survives JSON. */
export interface SavedSequence {
  version: 2;
  kind: 'sequence';
  /** The wall time of saving, in epoch milliseconds. */
  savedAt: number;
  status: TimerStatus;
  /** Time since its loop began. It is past the next step's when that was overdue. */
  elapsed: number;
  /** Loops completed. */
  loops: number;
  /** Steps passed in this loop, in time order. */
  passed: number;
  /** The time of the last of those, or 0. */
  passedAt: number;
  index: number;
  /** Its own pause reasons. `pause()` without one is the empty string. */
  pausedFor: string[];
  /** Its scope was paused, so time away does not count. */
  scopePaused: boolean;
}

/** A buff's state as plain data that survives JSON. Its times count from its latest refresh. */
export interface SavedBuff {
  version: 2;
  kind: 'buff';
  /** The wall time of saving, in epoch milliseconds. */
  savedAt: number;
  status: TimerStatus;
  duration: number | 'Infinity';
  /** It is past `nextTick` or `duration` when those were overdue. */
  elapsed: number;
  /** When the next tick falls due. It is negative if that was overdue at the refresh. */
  nextTick: number | 'Infinity';
  /** Ticks since it was applied. */
  ticks: number;
  stacks: number;
  /** Its own pause reasons. */
  pausedFor: string[];
  /** Its scope was paused, so time away does not count. */
  scopePaused: boolean;
}

/** What `saveTimers` gives: plain data that survives JSON. */
export interface SavedTimers {
  version: 2;
  kind: 'timers';
  /** In the order in which they were scheduled, which settles ties. */
  timers: { name: string; saved: SavedTimer | SavedSequence | SavedBuff }[];
}

export type Saved = SavedTimer | SavedSequence | SavedBuff;

type Rule<Save> = [field: keyof Save & string, expected: string, isValid: (value: unknown, saved: Save) => boolean];

const isTime = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
const isCount = (value: unknown): boolean => isTime(value) && Number.isInteger(value);
const isOneOf = (value: unknown, ...choices: string[]): boolean => choices.includes(value as string);
const isListOf = (value: unknown, isValid: (item: never) => boolean): boolean =>
  Array.isArray(value) && [...value].every((item) => isValid(item as never));

const COMMON_RULES: Rule<Saved>[] = [
  ['savedAt', 'epoch milliseconds', Number.isFinite],
  ['status', "a timer's status", (value) => isOneOf(value, 'idle', 'running', 'paused', 'done')],
  ['elapsed', '0 or more', isTime],
  ['pausedFor', 'an array of strings', (value) => isListOf(value, (each) => typeof each === 'string')],
  ['scopePaused', 'a boolean', (value) => typeof value === 'boolean'],
];

const TIMER_RULES: Rule<SavedTimer>[] = [
  ['version', '1', (value) => value === 1],
  ['kind', "'time', 'frames' or 'cooldown'", (value) => isOneOf(value, 'time', 'frames', 'cooldown')],
  ['duration', "0 or more, or 'Infinity'", (value) => value === 'Infinity' || isTime(value)],
  ['count', 'an integer of 0 or more', isCount],
  [
    'until',
    'epoch milliseconds, for a timeout that ends',
    (value, { kind, duration }) =>
      value === undefined || (kind === 'time' && duration !== 'Infinity' && Number.isFinite(value)),
  ],
  ['rate', 'a number above 0', (value, { kind }) => kind !== 'cooldown' || (isTime(value) && value > 0)],
];

const SEQUENCE_RULES: Rule<SavedSequence>[] = [
  ['version', '2', (value) => value === 2],
  ['loops', 'an integer of 0 or more', isCount],
  ['passed', 'an integer of 0 or more', isCount],
  ['passedAt', '0 or more', isTime],
  ['index', 'an integer of -1 or more', (value) => value === -1 || isCount(value)],
];

const BUFF_RULES: Rule<SavedBuff>[] = [
  ['version', '2', (value) => value === 2],
  ['duration', "0 or more, or 'Infinity'", (value) => value === 'Infinity' || isTime(value)],
  ['nextTick', "a number, or 'Infinity'", (value) => value === 'Infinity' || Number.isFinite(value)],
  ['ticks', 'an integer of 0 or more', isCount],
  ['stacks', 'a positive integer', (value, { status }) => isCount(value) && (value !== 0 || status === 'idle')],
];

const GROUP_RULES: Rule<SavedTimers>[] = [
  ['kind', "'timers', as saveTimers writes it", (value) => value === 'timers'],
  ['version', '2', (value) => value === 2],
  [
    'timers',
    'an array of named saves',
    (value) => isListOf(value, (each: { name?: unknown } | null) => typeof each?.name === 'string'),
  ],
];

/** Whether it has a later version than any here, or is of a kind that a later release added to version 2. */
export function isNewerSave(saved: unknown): boolean {
  const { version, kind } = (saved ?? {}) as { version?: unknown; kind?: unknown };
  return typeof version === 'number' && version > (isOneOf(kind, 'sequence', 'buff', 'timers') ? 2 : 1);
}

function checkReadable(caller: string, name: string, value: unknown, writer: string): void {
  if (typeof value !== 'object' || value === null) refuse(caller, name, `an object from ${writer}`, value, false);
  if (!isNewerSave(value)) return;
  refuse(caller, `${name}.version`, 'a known one (this save is from a newer tickloom)', (value as Saved).version);
}

function checkFields<Save>(caller: string, name: string, saved: Save, rules: Rule<Save>[]): Save {
  for (const [field, expected, isValid] of rules) {
    if (!isValid(saved[field], saved)) refuse(caller, `${name}.${field}`, expected, saved[field]);
  }
  return saved;
}

/** Checks the save of one timer, cooldown, sequence or buff. `name` is what errors call it. */
export function readSave(caller: string, name: string, value: unknown): Saved {
  checkReadable(caller, name, value, 'saveTimer');
  const saved = value as Saved;
  if (saved.kind === 'sequence') checkFields(caller, name, saved, SEQUENCE_RULES);
  else if (saved.kind === 'buff') checkFields(caller, name, saved, BUFF_RULES);
  else checkFields(caller, name, saved, TIMER_RULES);
  return checkFields(caller, name, saved, COMMON_RULES);
}

/** Checks a save of many, but not the saves in it. */
export function readSaves(caller: string, value: unknown): SavedTimers {
  checkReadable(caller, 'saved', value, 'saveTimers');
  return checkFields(caller, 'saved', value as SavedTimers, GROUP_RULES);
}
