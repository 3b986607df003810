import type { BuffCore } from '../kinds/buff.js';
import type { CooldownCore } from '../kinds/cooldown/cooldown.js';
import type { EveryFrame } from '../kinds/every-frame.js';
import type { SequenceCore } from '../kinds/sequence.js';
import type { TimerCore } from '../kinds/timer.js';
import { KINDS } from '../timed/kind.js';
import { Span } from '../timed/span.js';
import { refuse } from '../values/errors.js';
import { clamp, tidy } from '../values/rounding.js';
import type { Saved, SavedBuff, SavedSequence, SavedTimer } from './format.js';

/** They are told apart by `kind`, not by class, so that an app that saves one kind need not bundle the others. */
export type SavableSpan = TimerCore | EveryFrame | CooldownCore | SequenceCore | BuffCore;

export function checkSavable(caller: string, argument: string, value: unknown): SavableSpan {
  if (value instanceof Span && KINDS[value.kind].savedAs) return value as SavableSpan;
  const shown = value instanceof Span ? value.kind : value;
  return refuse(caller, argument, 'a timer, a cooldown, a sequence or a buff', shown, false);
}

/** The reasons that users gave. Those of a hook's `paused` belong to its component, and are not saved. */
export function namedReasons(source: Span): string[] {
  return [...(source.reasons ?? [])].filter((reason) => typeof reason === 'string');
}

export function dateOf(saved: Saved): number | undefined {
  return saved.version === 1 ? saved.until : undefined;
}

const forJson = (time: number): number | 'Infinity' => (time < Infinity ? time : 'Infinity');

export function copyState(source: SavableSpan, savedAt = source.scope.wall.read()): Saved {
  const { status, duration, live } = source;
  const elapsed = live ? Math.max(0, tidy(source.served)) : 0;
  const common = { savedAt, status, elapsed, pausedFor: namedReasons(source), scopePaused: source.scope.paused };
  if (source.kind === 'sequence') return { version: 2, kind: 'sequence', ...common, ...source.place };
  if (source.kind === 'buff') {
    const { nextTick, ticks, stacks } = source.state;
    return {
      version: 2,
      kind: 'buff',
      ...common,
      duration: forJson(duration),
      nextTick: forJson(nextTick),
      ticks,
      stacks,
    };
  }

  const saved: SavedTimer = {
    version: 1,
    kind: KINDS[source.kind].savedAs as SavedTimer['kind'],
    ...common,
    duration: forJson(duration),
    count: source.kind === 'cooldown' ? source.charges : source.count,
  };
  if (source.kind === 'cooldown') saved.rate = source.rate;
  else if (live && source.dated && duration < Infinity) saved.until = source.deadline;
  return saved;
}

/** Throws unless the save can be applied to this target. `name` is what errors call the save. */
export function checkFit(caller: string, name: string, target: SavableSpan, saved: Saved): void {
  const kind = KINDS[target.kind].savedAs;
  if (saved.kind !== kind) refuse(caller, `${name}.kind`, `'${kind}' for this target`, saved.kind);
  if (target.kind === 'sequence' && saved.status !== 'idle') target.checkStart(caller);
  if (saved.version !== 1) return;
  if (saved.until !== undefined && target.kind !== 'timeout') {
    refuse(caller, `${name}.until`, 'absent for a target that repeats', saved.until);
  }
  if (target.kind === 'everyFrame' && saved.duration !== 'Infinity') {
    refuse(caller, `${name}.duration`, "'Infinity' for an everyFrame timer", saved.duration);
  }
}

/** Whether wall time does not move a save on. */
export function standsStill(saved: Saved): boolean {
  return saved.status === 'paused' || saved.kind === 'frames' || (saved.scopePaused && dateOf(saved) === undefined);
}

/** The time since a save that counts, at this wall time. */
export function timeAway(saved: Saved, wallTime: number, maxAway: number): number {
  return standsStill(saved) ? 0 : clamp(wallTime - saved.savedAt, 0, dateOf(saved) === undefined ? maxAway : Infinity);
}

function applyToCooldown(target: CooldownCore, saved: SavedTimer, away: number): void {
  if (saved.status === 'idle' || saved.status === 'done') return target.fill();
  const stretch = saved.rate! / target.rate;
  target.restoreProgress(saved.count, Number(saved.duration) * stretch, saved.elapsed * stretch + away);
}

function applyToRun(target: Exclude<SavableSpan, CooldownCore>, saved: Saved, away: number, sameRun: boolean): void {
  if (saved.status === 'idle') return target.reset();
  const { duration, count, until } = saved as SavedTimer;
  // A hook's timeout may get its delay from `restart(delay)` alone. The save then stands in for that call.
  if (target.disabled && target.kind === 'timeout') {
    target.setDelay(until === undefined ? Number(duration) : { until }).setDisabled(false);
  }
  if (!sameRun || target.status === 'idle') {
    if (!target.startRun()) return;
  } else if (target.done) {
    if (!target.canStart) return;
    target.reopenRun();
  }
  const served = saved.elapsed + away;
  if (target.kind === 'sequence') {
    target.restorePlace(saved as SavedSequence, served);
  } else if (target.kind === 'buff') {
    const { nextTick, stacks, ticks } = saved as SavedBuff;
    target.restoreProgress({ total: Number(duration), nextTick: Number(nextTick), stacks, ticks }, served);
  } else if (!target.busy) {
    // A `'gap'` repeat that is in its call is left alone: it starts a whole period when that ends.
    target.restoreProgress(count, Number(duration), served, until);
  }
  if (saved.status === 'done') target.end(true);
  if (sameRun) target.notify();
}

/**
 * Puts a checked save into a target that it fits, and adds `away`. With `sameRun`, the target's run goes on, with its
 * signal. Call it inside `atomically`.
 */
export function applyState(target: SavableSpan, saved: Saved, away: number, sameRun = false): void {
  const wanted = new Set(saved.pausedFor);
  for (const reason of [...wanted, ...namedReasons(target)]) target.setReason(reason, wanted.has(reason));
  if (target.kind === 'cooldown') applyToCooldown(target, saved as SavedTimer, away);
  else applyToRun(target, saved, away, sameRun);
}
