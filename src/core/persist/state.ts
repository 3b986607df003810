import { timeOwedTo } from '../kernel/effective-scale.js';
import type { Scope } from '../kernel/scope.js';
import { Span } from '../kernel/span.js';
import type { BuffCore } from '../kinds/buff/buff.js';
import { BUFF_SAVER, type SavedBuff } from '../kinds/buff/saving.js';
import type { CooldownCore } from '../kinds/cooldown/cooldown.js';
import { COOLDOWN_SAVER } from '../kinds/cooldown/saving.js';
import { isPausedForLong } from '../kinds/hit-stop.js';
import { isOneOf, type Saver } from '../kinds/saver.js';
import { type SavedSchedule, SCHEDULE_SAVER } from '../kinds/schedule/saving.js';
import type { ScheduleCore } from '../kinds/schedule/schedule.js';
import { type SavedSequence, SEQUENCE_SAVER } from '../kinds/sequence/saving.js';
import type { SequenceCore } from '../kinds/sequence/sequence.js';
import type { EveryFrame } from '../kinds/timer/every-frame.js';
import { type SavedTimer, TIMER_SAVER } from '../kinds/timer/saving.js';
import type { TimerCore } from '../kinds/timer/timer.js';
import { refuse } from '../values/errors.js';
import { clamp, tidy } from '../values/rounding.js';

/** They are told apart by `kind`, not by class, so that an app that saves one kind need not bundle the others. */
export type SavableSpan = TimerCore | EveryFrame | CooldownCore | SequenceCore | BuffCore | ScheduleCore;
export type Saved = SavedTimer | SavedSequence | SavedBuff | SavedSchedule;
type AnySaver = Saver<SavableSpan, Saved>;

/** By the `kind` of their saves. */
const SAVERS = {
  time: TIMER_SAVER,
  frames: TIMER_SAVER,
  cooldown: COOLDOWN_SAVER,
  sequence: SEQUENCE_SAVER,
  buff: BUFF_SAVER,
  schedule: SCHEDULE_SAVER,
};

export function savedKindOf({ kind }: Span): Saved['kind'] {
  return isOneOf(kind, 'timeout', 'repeat', 'everyFrame') ? 'time' : (kind as Saved['kind']);
}

/** The rules of the timers' saver refuse a kind that is not known. */
export function saverOfSave({ kind }: { kind: string }): AnySaver {
  return (Object.hasOwn(SAVERS, kind) ? SAVERS[kind as Saved['kind']] : TIMER_SAVER) as AnySaver;
}

export function checkSavable(caller: string, argument: string, value: unknown): SavableSpan {
  if (value instanceof Span && savedKindOf(value) in SAVERS) return value as SavableSpan;
  const shown = value instanceof Span ? value.kind : value;
  return refuse(caller, argument, 'a timer, a cooldown, a sequence, a buff or a schedule', shown, false);
}

/** The reasons that users gave. Those of a hook's `paused` belong to its component, and are not saved. */
export function namedReasons(source: Span): string[] {
  return [...(source.reasons ?? [])].filter((reason) => typeof reason === 'string');
}

export function dateOf(saved: Saved): number | undefined {
  return saved.kind === 'schedule' ? (saved.date ?? undefined) : saved.version === 1 ? saved.until : undefined;
}

/** Runs `action` at the true time, even from a callback that is being played out in the past. */
export function atPresent<Result>({ loop }: Scope, action: () => Result): Result {
  const { playhead } = loop;
  loop.playhead = undefined;
  try {
    return action();
  } finally {
    loop.playhead = playhead;
    playhead?.line.refresh();
  }
}

/** What is still to be played out is saved as overdue. Only pauses of `top` and below it stop time away. */
export function copyState(source: SavableSpan, savedAt = source.scope.wall.read(), top?: Scope): Saved {
  const { status, live, scope } = source;
  const scopePaused = isPausedForLong(scope, top);
  const countsSteps = source.flowing && source.line === scope.timeLine && !scopePaused;
  return atPresent(scope, () =>
    saverOfSave({ kind: savedKindOf(source) }).snapshot(source, {
      savedAt,
      status,
      elapsed: live ? Math.max(0, tidy(source.served + (countsSteps ? timeOwedTo(scope) : 0))) : 0,
      pausedFor: namedReasons(source),
      scopePaused,
    }),
  );
}

/** Throws unless the save can be applied to this target. `name` is what errors call the save. */
export function checkFit(caller: string, name: string, target: SavableSpan, saved: Saved): void {
  const kind = savedKindOf(target);
  if (saved.kind !== kind) refuse(caller, `${name}.kind`, `'${kind}' for this target`, saved.kind);
  saverOfSave(saved).checkFit?.(caller, name, target, saved);
}

/** Whether wall time does not move a save on. */
export function standsStill(saved: Saved): boolean {
  return saved.status === 'paused' || saved.kind === 'frames' || (saved.scopePaused && dateOf(saved) === undefined);
}

/** The time since a save that counts, at this wall time. */
export function timeAway(saved: Saved, wallTime: number, maxAway: number): number {
  return standsStill(saved) ? 0 : clamp(wallTime - saved.savedAt, 0, dateOf(saved) === undefined ? maxAway : Infinity);
}

/** Puts a checked save into a target that it fits: see `Saver.restore`. Call it inside `atomically`. */
export function applyState(target: SavableSpan, saved: Saved, away: number, sameRun = false): void {
  const wanted = new Set(saved.pausedFor);
  for (const reason of [...wanted, ...namedReasons(target)]) target.setReason(reason, wanted.has(reason));
  saverOfSave(saved).restore(target, saved, away, sameRun);
}
