// What hooks and widgets use of the core, beyond its public API. They may import no other file of it.
export { ClockCore } from './clock/clock.js';
export { inMicrotask } from './clock/event-loop.js';
export { FrameClock } from './clock/frame-clock.js';
export { hostClock } from './clock/host-clock.js';
export { Alarm } from './kernel/alarm.js';
export { atomically, callOut, type Callout, collectCallouts } from './kernel/callouts.js';
export { closingPhaseOf, type Job } from './kernel/closing-phase.js';
export { effectiveScale } from './kernel/effective-scale.js';
export { frameLineOf } from './kernel/frame-line.js';
export { Listeners } from './kernel/listeners.js';
export { Loop } from './kernel/loop.js';
export { onVisibilityChange, onWindow, stopAll } from './kernel/page-events.js';
export { ErrorFilter, guard } from './kernel/report.js';
export { checkScheduler, defaultScope, loopFor, steadyLine, steadyScope } from './kernel/roots.js';
export { RUN_OPTIONS, Runnable, START_OPTIONS } from './kernel/runnable.js';
export { type DatedTask, pausesWhenHidden, SCHEDULER_OPTIONS, Scope, SCOPE_OPTIONS } from './kernel/scope.js';
export { beginChange, checkTimed, sizeOf, Span } from './kernel/span.js';
export { Timeline } from './kernel/timeline.js';
export { BUFF_OPTIONS, BuffCore, type BuffSettings, buffSettings } from './kinds/buff/buff.js';
export { CooldownCore } from './kinds/cooldown/cooldown.js';
export { checkCooldown, COOLDOWN_OPTIONS, type CooldownSettings, cooldownSettings } from './kinds/cooldown/settings.js';
export { isPausedForLong } from './kinds/hit-stop.js';
export { RoutineCore } from './kinds/routine.js';
export { ScheduleCore, type ScheduleSettings, scheduleSettings } from './kinds/schedule/schedule.js';
export { schedulerOf } from './kinds/scheduler.js';
export { SEQUENCE_OPTIONS, SequenceCore, type SequenceSettings, sequenceSettings } from './kinds/sequence/sequence.js';
export {
  EVERY_FRAME_OPTIONS,
  EveryFrame,
  type EveryFrameSettings,
  everyFrameSettings,
} from './kinds/timer/every-frame.js';
export {
  checkCallback,
  FRAMES_OPTIONS,
  framesSettings,
  NO_OPTIONS,
  REPEAT_OPTIONS,
  repeatSettings,
  timeoutSettings,
  type TimerSettings,
} from './kinds/timer/settings.js';
export { TimerCore } from './kinds/timer/timer.js';
export { TWEEN_OPTIONS, TweenCore, type TweenSettings, tweenSettings } from './kinds/tween/tween.js';
export { type AnyValue, readValue, sameValue } from './kinds/tween/value.js';
export { DEBOUNCE_OPTIONS, Debouncer } from './patterns/debounce.js';
export { FixedStepCore } from './patterns/fixed-step.js';
export { Pacer, PACER_OPTIONS, type PacerSettings, pacerSettings } from './patterns/pacer.js';
export { Autosaver, autosaveSettings } from './patterns/requests/autosave.js';
export { readBackoff } from './patterns/requests/backoff.js';
export { type Failures, NO_FAILURES, PollCore, type PollSettings } from './patterns/requests/poll.js';
export { isSameId } from './patterns/requests/save-lane.js';
export { Throttler } from './patterns/throttle.js';
export { GameKeeper } from './persist/game/persist-game.js';
export { readMaxAway } from './persist/save.js';
export { PERSIST_CALLER } from './persist/shared/entry.js';
export { keep, type Keeping } from './persist/shared/keep.js';
export type { PersistSettings } from './persist/shared/persisted-timer.js';
export { checkSavable, namedReasons, type SavableSpan } from './persist/state.js';
export { checkStorage, type StorageChoice } from './persist/storage-slot.js';
export { isAlike } from './values/alike.js';
export { checkChoice, checkCount, checkOptional, checkType, entriesOf } from './values/checks.js';
export { readDate, type WallReader } from './values/date.js';
export { type ParsedDate, readDelay } from './values/delay.js';
export { DEV } from './values/development.js';
export { readFiniteDuration, readFinitePeriod, readLimit, readPeriod } from './values/duration.js';
export { attempt, errorFor, Problem, refuse } from './values/errors.js';
export { perLocale } from './values/locale.js';
export { checkOptions, type OptionTypes, unlessEvent } from './values/options.js';
export { tidy, TOLERANCE } from './values/rounding.js';
