import type { CooldownCore } from '../kinds/cooldown/cooldown.js';
import type { Cooldown } from '../kinds/cooldown/types.js';
import type { EveryFrame } from '../kinds/every-frame.js';
import type { TimerCore } from '../kinds/timer.js';
import { atomically } from '../runtime/callouts.js';
import { KINDS } from '../timed/kind.js';
import { Span } from '../timed/span.js';
import type { Timer } from '../types/timer.js';
import { checkOptional } from '../values/checks.js';
import { type Duration, readLimit } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { clamp, tidy } from '../values/rounding.js';
import { readSave, SAVE_VERSION, type SavedTimer } from './format.js';

/** Options of `restoreTimer`. */
export interface RestoreOptions {
  /** The most time away that counts. Default: all of it. */
  maxAway?: Duration;
}

export type Savable = TimerCore | EveryFrame | CooldownCore;

// By `kind`, not by class, so that an app that saves timers need not bundle cooldowns.
const isCooldown = (source: Savable): source is CooldownCore => source.kind === 'cooldown';

export function checkSavable(caller: string, argument: string, value: Timer | Cooldown): Savable {
  if (value instanceof Span && KINDS[value.kind].savedAs) return value as Savable;
  return refuse(caller, argument, 'a timer or a cooldown', value instanceof Span ? value.kind : value, false);
}

/** The reasons that users gave. Those of a hook's `paused` belong to its component, and are not saved. */
function namedReasons(source: Savable): string[] {
  return [...(source.reasons ?? [])].filter((reason) => typeof reason === 'string');
}

/**
 * Copies a timer's or cooldown's state into plain data, for `restoreTimer`.
 *
 * @example
 * localStorage.setItem('chest', JSON.stringify(saveTimer(chest)));
 */
export function saveTimer(source: Timer | Cooldown): SavedTimer {
  const core = checkSavable('saveTimer', 'source', source);
  const { duration, scope, live } = core;
  const saved: SavedTimer = {
    version: SAVE_VERSION,
    kind: KINDS[core.kind].savedAs!,
    savedAt: scope.wall.read(),
    status: core.status,
    duration: duration < Infinity ? duration : 'Infinity',
    elapsed: live ? Math.max(0, tidy(core.served)) : 0,
    count: isCooldown(core) ? core.charges : core.count,
    pausedFor: namedReasons(core),
    scopePaused: scope.paused,
  };
  if (isCooldown(core)) saved.rate = core.rate;
  else if (live && core.dated && duration < Infinity) saved.until = core.deadline;
  return saved;
}

function checkFit(caller: string, target: Savable, saved: SavedTimer): void {
  const kind = KINDS[target.kind].savedAs;
  if (saved.kind !== kind) refuse(caller, 'saved.kind', `'${kind}' for this target`, saved.kind);
  if (saved.until !== undefined && target.kind !== 'timeout') {
    refuse(caller, 'saved.until', 'absent for a target that repeats', saved.until);
  }
  if (target.kind === 'everyFrame' && saved.duration !== 'Infinity') {
    refuse(caller, 'saved.duration', "'Infinity' for an everyFrame timer", saved.duration);
  }
}

function restoreCooldown(target: CooldownCore, saved: SavedTimer, away: number): void {
  if (saved.status === 'idle' || saved.status === 'done') return target.reset();
  const stretch = saved.rate! / target.rate;
  target.restoreProgress(saved.count, Number(saved.duration) * stretch, saved.elapsed * stretch + away);
}

function restoreRun(target: TimerCore | EveryFrame, saved: SavedTimer, away: number): void {
  if (saved.status === 'idle') return target.reset();
  const duration = Number(saved.duration);
  // A hook's timeout may get its delay from `restart(delay)` alone. The save then stands in for that call.
  if (target.disabled && target.kind === 'timeout') {
    (target as TimerCore).setDelay(saved.until === undefined ? duration : { until: saved.until }).setDisabled(false);
  }
  if (!target.startRun()) return;
  target.restoreProgress(saved.count, duration, saved.elapsed + away, saved.until);
  if (saved.status === 'done') target.end(true);
}

/**
 * Puts a saved state into a timer or cooldown, and counts the wall time since it was saved. What fell due
 * meanwhile fires at the next wake. A damaged or newer save is an error, and leaves the target as it was.
 *
 * @example
 * const { away } = restoreTimer(chest, JSON.parse(text), { maxAway: '8h' });
 */
export function restoreTimer(target: Timer | Cooldown, saved: unknown, options?: RestoreOptions): { away: number } {
  const caller = 'restoreTimer';
  const core = checkSavable(caller, 'target', target);
  const maxAway = readLimit(
    caller,
    'maxAway',
    checkOptional(caller, 'options', 'object', options)?.maxAway ?? Infinity,
  );
  const save = readSave(caller, saved);
  checkFit(caller, core, save);

  const isDate = save.until !== undefined;
  const stoodStill = save.status === 'paused' || save.kind === 'frames' || (save.scopePaused && !isDate);
  const away = stoodStill ? 0 : clamp(core.scope.wall.read() - save.savedAt, 0, isDate ? Infinity : maxAway);
  atomically(() => {
    const wanted = new Set(save.pausedFor);
    for (const reason of [...wanted, ...namedReasons(core)]) core.setReason(reason, wanted.has(reason));
    if (isCooldown(core)) restoreCooldown(core, save, away);
    else restoreRun(core, save, away);
  });
  return { away };
}
