import type { SavedBuff } from '../kinds/buff/saving.js';
import { checkFields, COMMON_RULES, isListOf, isOneOf, type Rule } from '../kinds/saver.js';
import type { SavedSchedule } from '../kinds/schedule/saving.js';
import type { SavedSequence } from '../kinds/sequence/saving.js';
import type { SavedTimer } from '../kinds/timer/saving.js';
import { refuse } from '../values/errors.js';
import { type Saved, saverOfSave } from './state.js';

/** What `saveTimers` gives: plain data that survives JSON. */
export interface SavedTimers {
  version: 2;
  kind: 'timers';
  /** In the order in which they were scheduled, which settles ties. */
  timers: { name: string; saved: SavedTimer | SavedSequence | SavedBuff | SavedSchedule }[];
}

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
  return (
    typeof version === 'number' && version > (isOneOf(kind, 'sequence', 'buff', 'schedule', 'timers', 'game') ? 2 : 1)
  );
}

export function checkReadable(caller: string, name: string, value: unknown, writer: string): void {
  if (typeof value !== 'object' || value === null) refuse(caller, name, `an object from ${writer}`, value, false);
  if (!isNewerSave(value)) return;
  refuse(caller, `${name}.version`, 'a known one (this save is from a newer tickloom)', (value as Saved).version);
}

/** Checks the save of one timer, cooldown, sequence or buff. `name` is what errors call it. */
export function readSave(caller: string, name: string, value: unknown): Saved {
  checkReadable(caller, name, value, 'saveTimer');
  const saved = value as Saved;
  return checkFields(caller, name, checkFields(caller, name, saved, saverOfSave(saved).rules), COMMON_RULES);
}

/** Checks a save of many, but not the saves in it. */
export function readSaves(caller: string, value: unknown): SavedTimers {
  checkReadable(caller, 'saved', value, 'saveTimers');
  return checkFields(caller, 'saved', value as SavedTimers, GROUP_RULES);
}
