import { readSave } from '../format.js';
import { type Saved, standsStill } from '../state.js';

export const PERSIST_CALLER = 'usePersistedTimer';

/** A tab that has missed the calls of more runs than this gets only those of the latest ones. */
const MAX_HISTORY = 32;

/** Calls that took a run's count from the first number to the second. */
export type CallRange = [from: number, to: number];

/**
 * What tabs need beside a save to agree on it. There are two sorts of change. An *edit* is made by a call, such as a
 * restart, and the latest one wins. *Progress* is what time does between edits, and the furthest wins.
 */
export interface Sharing {
  /** An id that lasts until the key is removed. `edits` and `calls` count within it. */
  origin: string;
  /** Ids of the latest edit, and of the run. */
  edit: string;
  run: string;
  edits: number;
  /** How fast it went on in the tab that wrote it. */
  speed: number;
  /** Periods or steps passed, over all runs, and which the latest of them were. */
  calls: number;
  history: CallRange[];
  /** Undefined in a save from before there was this field. */
  declared?: Arguments | undefined;
}

/** What the hook's arguments were at the latest edit. */
export interface Arguments {
  /** False for a timeout whose delay came from `restart` alone. */
  hasDelay: boolean;
  until?: number | undefined;
  /** Its `maxCharges` or `maxStacks`. */
  capacity?: number | undefined;
}

/** What is stored under a key. Releases that know nothing of `sharing` read the rest. */
export type Entry = Saved & { sharing: Sharing };

export function newId(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** What an edit makes of `last`. */
export function afterEdit(last: Sharing | undefined, sameRun: boolean, edit = newId()): Sharing {
  const { origin = edit, run = edit, edits = 0, speed = 0, calls = 0, history = [] } = last ?? {};
  return { origin, edit, run: sameRun ? run : edit, edits: edits + 1, speed, calls, history };
}

/** What passing these periods or steps makes of `last`. */
export function afterCalls(last: Sharing, [from, to]: CallRange): Sharing {
  if (to <= from) return last;
  const latest = last.history.at(-1);
  const history: CallRange[] =
    latest?.[1] === from ? [...last.history.slice(0, -1), [latest[0], to]] : [...last.history, [from, to]];
  return { ...last, calls: last.calls + to - from, history: history.slice(-MAX_HISTORY) };
}

/** The first calls after the `heard` ones that are still on record, and how many calls came before them. */
export function callsAfter(
  { calls, history }: Sharing,
  heard: number,
): { before: number; range: CallRange } | undefined {
  let found;
  for (let index = history.length - 1; index >= 0 && calls > heard; index--) {
    const [from, to] = history[index]!;
    const size = Math.min(to - from, calls - heard);
    calls -= size;
    found = { before: calls, range: [to - size, to] as CallRange };
  }
  return found;
}

function isSharing(value: unknown): value is Sharing {
  const { origin, edit, run, edits, speed, calls, history } = (value ?? {}) as Sharing;
  const isCount = (count: number): boolean => Number.isSafeInteger(count) && count >= 0;
  return (
    [origin, edit, run].every((id) => typeof id === 'string') &&
    [edits, calls].every(isCount) &&
    Number.isFinite(speed) &&
    speed >= 0 &&
    Array.isArray(history) &&
    history.every((range) => Array.isArray(range) && isCount(range[0]) && isCount(range[1]) && range[0] < range[1])
  );
}

/** A plain save, from `saveTimer` or an earlier release, is an edit. It is in the same run unless it is at a start. */
function guessSharing(saved: Saved, last: Entry | undefined): Sharing {
  const periodsOf = (save: Saved | undefined): number =>
    save?.kind === 'time' || save?.kind === 'frames' ? save.count : 0;
  const [from, to] = [periodsOf(last), periodsOf(saved)];
  const wasLive = last?.status === 'running' || last?.status === 'paused';
  const sameRun = wasLive && (to > from || (to === from && saved.elapsed >= 1));
  // So that all tabs that read it give it the same ids.
  const id = `${saved.savedAt} ${saved.status} ${saved.elapsed} ${saved.pausedFor.length}`;
  const sharing = { ...afterEdit(last?.sharing, sameRun, id), speed: standsStill(saved) ? 0 : 1 };
  return sameRun ? afterCalls(sharing, [from, to]) : sharing;
}

/** Checks stored JSON. `last` is the entry that it follows. */
export function readEntry(json: unknown, last: Entry | undefined): Entry {
  const saved = readSave(PERSIST_CALLER, 'saved', json);
  const stored = (saved as { sharing?: Record<string, unknown> }).sharing;
  // Version 0.1.0 stored four of the fields under short names.
  const { e: origin, i: edit, n: edits, t: history, ...named } = stored ?? {};
  const sharing = { origin, edit, edits, history, ...named };
  return { ...saved, sharing: isSharing(sharing) ? sharing : guessSharing(saved, last) };
}
