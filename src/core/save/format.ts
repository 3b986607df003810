import type { TimerStatus } from '../types/timer.js';
import { refuse } from '../values/errors.js';

export const SAVE_VERSION = 1;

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

const isTime = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
const isOneOf = (value: unknown, ...choices: string[]): boolean => choices.includes(value as string);

const FIELDS: [keyof SavedTimer, string, (value: unknown, saved: SavedTimer) => boolean][] = [
  ['version', String(SAVE_VERSION), (value) => value === SAVE_VERSION],
  ['kind', "'time', 'frames' or 'cooldown'", (value) => isOneOf(value, 'time', 'frames', 'cooldown')],
  ['savedAt', 'epoch milliseconds', Number.isFinite],
  ['status', "a timer's status", (value) => isOneOf(value, 'idle', 'running', 'paused', 'done')],
  ['duration', "0 or more, or 'Infinity'", (value) => value === 'Infinity' || isTime(value)],
  ['elapsed', '0 or more', isTime],
  ['count', 'an integer of 0 or more', (value) => isTime(value) && Number.isInteger(value)],
  [
    'pausedFor',
    'an array of strings',
    (value) => Array.isArray(value) && [...value].every((each) => typeof each === 'string'),
  ],
  ['scopePaused', 'a boolean', (value) => typeof value === 'boolean'],
  [
    'until',
    'epoch milliseconds, for a timeout that ends',
    (value, { kind, duration }) =>
      value === undefined || (kind === 'time' && duration !== 'Infinity' && Number.isFinite(value)),
  ],
  ['rate', 'a number above 0', (value, { kind }) => kind !== 'cooldown' || (isTime(value) && value > 0)],
];

export function isNewerSave(saved: unknown): boolean {
  const version = (saved as { version?: unknown } | null | undefined)?.version;
  return typeof version === 'number' && version > SAVE_VERSION;
}

export function readSave(caller: string, value: unknown): SavedTimer {
  if (typeof value !== 'object' || value === null) refuse(caller, 'saved', 'an object from saveTimer', value, false);
  const saved = value as SavedTimer;
  if (isNewerSave(saved)) {
    refuse(caller, 'saved.version', `${SAVE_VERSION} (this save is from a newer tickloom)`, saved.version);
  }
  for (const [field, expected, isValid] of FIELDS) {
    if (!isValid(saved[field], saved)) refuse(caller, `saved.${field}`, expected, saved[field]);
  }
  return saved;
}
