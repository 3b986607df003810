import { atomically } from '../kernel/callouts.js';
import type { Scope } from '../kernel/scope.js';
import type { WallTime } from '../kernel/wall-time.js';
import type { Buff } from '../kinds/buff/buff.js';
import type { SavedBuff } from '../kinds/buff/saving.js';
import type { Cooldown } from '../kinds/cooldown/types.js';
import type { SavedSchedule } from '../kinds/schedule/saving.js';
import type { Schedule } from '../kinds/schedule/schedule.js';
import type { SavedSequence } from '../kinds/sequence/saving.js';
import type { Sequence } from '../kinds/sequence/sequence.js';
import type { SavedTimer } from '../kinds/timer/saving.js';
import type { Timer } from '../types/timer.js';
import { entriesOf } from '../values/checks.js';
import { DEV } from '../values/development.js';
import { type Duration, readLimit } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { checkOptions } from '../values/options.js';
import { readSave, readSaves, type SavedTimers } from './format.js';
import { keepOrder, playOut } from './play-out.js';
import { applyState, atPresent, checkFit, checkSavable, copyState, type SavableSpan, timeAway } from './state.js';

/** What can be saved. */
export type Savable = Timer | Cooldown | Sequence | Buff | Schedule;

/** Options of `restoreTimer` and `restoreTimers`. */
export interface RestoreOptions {
  /** The most time away that counts. Default: all of it. */
  maxAway?: Duration;
}

export function readMaxAway(caller: string, options: RestoreOptions | undefined): number {
  return readLimit(caller, 'maxAway', options?.maxAway ?? Infinity);
}

/** Call it after reading the wall time. The device's time must not stand in: a `getWallTime` is there to prevent that. */
function checkTimeWasKnown(caller: string, { scope }: SavableSpan): void {
  if (!scope.wall.origin.isKnown) refuse(caller, 'the result of getWallTime', 'known before a restore', null);
}

/**
 * Copies the state of a timer, cooldown, sequence, buff or schedule into plain data, for `restoreTimer`.
 *
 * @example
 * localStorage.setItem('chest', JSON.stringify(saveTimer(chest)));
 */
export function saveTimer(source: Sequence): SavedSequence;
/** Copies a buff's state into plain data. */
export function saveTimer(source: Buff): SavedBuff;
/** Copies a timer's or cooldown's state into plain data. */
export function saveTimer(source: Timer | Cooldown): SavedTimer;
/** Copies a schedule's state into plain data. */
export function saveTimer(source: Schedule): SavedSchedule;
/** The same, for a source that may be of any kind. */
export function saveTimer(source: Savable): SavedTimer | SavedSequence | SavedBuff | SavedSchedule;
export function saveTimer(source: Savable): SavedTimer | SavedSequence | SavedBuff | SavedSchedule {
  return copyState(checkSavable('saveTimer', 'source', source));
}

/**
 * Puts a saved state into a timer, cooldown, sequence, buff or schedule, and counts the wall time since it was saved. What fell due
 * meanwhile fires at the next wake. A damaged or newer save is an error, and leaves the target as it was.
 *
 * @example
 * const { away } = restoreTimer(chest, JSON.parse(text), { maxAway: '8h' });
 */
export function restoreTimer(target: Savable, saved: unknown, options?: RestoreOptions): { away: number } {
  const caller = 'restoreTimer';
  const span = checkSavable(caller, 'target', target);
  if (DEV) checkOptions(caller, options, { maxAway: 'own' });
  const maxAway = readMaxAway(caller, options);
  const save = readSave(caller, 'saved', saved);
  checkFit(caller, 'saved', span, save);
  const away = timeAway(save, span.scope.wall.origin.read(), maxAway);
  if (maxAway > 0) checkTimeWasKnown(caller, span);
  atomically(() => atPresent(span.scope, () => applyState(span, save, away)));
  keepOrder(span);
  return { away };
}

function checkAll(caller: string, argument: string, handles: Record<string, Savable>): Map<string, SavableSpan> {
  const named = entriesOf(caller, argument, handles);
  return new Map(named.map(([name, handle]) => [name, checkSavable(caller, `${argument}.${name}`, handle)]));
}

/** Runs `action` at one reading of each clock and wall time that these spans follow, so that ties stay ties. */
function atOneInstant(spans: SavableSpan[], action: (wallTimeOf: (span: SavableSpan) => number) => void): void {
  const origins = new Set(spans.map(({ scope }) => scope.wall.origin));
  const wallTimes = new Map<WallTime, number>([...origins].map((origin) => [origin, origin.read()]));
  const freeze = ([scope, ...others]: Scope[]): void =>
    scope
      ? scope.loop.inOneInstant(() => atPresent(scope, () => freeze(others)))
      : action(({ scope }) => wallTimes.get(scope.wall.origin)!);
  freeze([...new Map(spans.map(({ scope }) => [scope.loop, scope])).values()]);
}

/** Only pauses of `top` and below it stop time away. */
export function saveAll(caller: string, sources: Record<string, Savable>, top?: Scope): SavedTimers {
  const spans = checkAll(caller, 'sources', sources);
  const timers: SavedTimers['timers'] = [];
  atOneInstant([...spans.values()], (wallTimeOf) => {
    for (const [name, span] of [...spans].sort(([, a], [, b]) => a.order - b.order)) {
      timers.push({ name, saved: copyState(span, wallTimeOf(span), top) });
    }
  });
  return { version: 2, kind: 'timers', timers };
}

/** Gives the most time away that any of them counted, and the restored spans. */
export function restoreAll(
  caller: string,
  targets: Record<string, Savable>,
  saved: unknown,
  maxAway: number,
): [away: number, restored: Set<SavableSpan>] {
  const spans = checkAll(caller, 'targets', targets);
  const pairs = readSaves(caller, saved).timers.flatMap(({ name, saved }) => {
    const span = spans.get(name);
    if (!span) return [];
    const save = readSave(caller, `saved.${name}`, saved);
    checkFit(caller, `saved.${name}`, span, save);
    return [{ span, save }];
  });

  let longest = 0;
  atOneInstant([...spans.values()], (wallTimeOf) => {
    if (maxAway > 0) for (const { span } of pairs) checkTimeWasKnown(caller, span);
    for (const { span, save } of pairs) {
      const away = timeAway(save, wallTimeOf(span), maxAway);
      longest = Math.max(longest, away);
      applyState(span, save, away);
    }
  });
  return [Math.min(longest, maxAway), new Set(pairs.map(({ span }) => span))];
}

/**
 * Saves a whole game's timers by name, at one instant, for `restoreTimers`.
 *
 * @example
 * localStorage.setItem('game', JSON.stringify(saveTimers({ dash, poison, bossPattern })));
 */
export function saveTimers(sources: Record<string, Savable>): SavedTimers {
  return saveAll('saveTimers', sources);
}

/**
 * Restores what `saveTimers` gave: all of it, or on an error none. A name that only one side has is left alone. From the
 * next wake, the time away is played out as if the page had been open. `away` is how long that was, within `maxAway`, and
 * `caughtUp` resolves when it is over, or the scope has ended.
 *
 * @example
 * const { away, caughtUp } = restoreTimers({ dash, poison, bossPattern }, JSON.parse(text));
 */
export function restoreTimers(
  targets: Record<string, Savable>,
  saved: unknown,
  options?: RestoreOptions,
): { away: number; caughtUp: Promise<void> } {
  const caller = 'restoreTimers';
  if (DEV) checkOptions(caller, options, { maxAway: 'own' });
  const [away, restored] = restoreAll(caller, targets, saved, readMaxAway(caller, options));
  const scopes = [...restored].map(({ scope }) => scope);
  return { away, caughtUp: new Promise((resolve) => playOut(scopes, restored, resolve)) };
}
