export type { Clock } from './clock/clock.js';
export { createManualClock, type ManualClock, type ManualClockOptions } from './clock/manual-clock.js';
export { type Buff, type BuffOptions, createBuff } from './kinds/buff/buff.js';
export type { SavedBuff } from './kinds/buff/saving.js';
export { createCooldown } from './kinds/cooldown/cooldown.js';
export type { Cooldown, CooldownOptions, TriggerOptions } from './kinds/cooldown/types.js';
export { type Routine, type RoutineScript, type RoutineTools, startRoutine } from './kinds/routine.js';
export type { SavedState } from './kinds/saver.js';
export type { When } from './kinds/schedule/calendar.js';
export type { SavedSchedule } from './kinds/schedule/saving.js';
export { createSchedule, type Schedule } from './kinds/schedule/schedule.js';
export { createScheduler, getDefaultScheduler } from './kinds/scheduler.js';
export type { SavedSequence } from './kinds/sequence/saving.js';
export { createSequence, type Sequence, type SequenceOptions } from './kinds/sequence/sequence.js';
export type { Step } from './kinds/sequence/steps.js';
export type { SavedTimer } from './kinds/timer/saving.js';
export { createTween, type Tween, type TweenOptions } from './kinds/tween/tween.js';
export type { TweenValue, Widened } from './kinds/tween/value.js';
export { createDebounced, type DebounceOptions } from './patterns/debounce.js';
export { createEngineClock, type EngineClock } from './patterns/engine-clock.js';
export { createFixedStep, type FixedStep, type FixedStepOptions } from './patterns/fixed-step.js';
export { createMessageBus, type EmitAfterOptions, type MessageBus } from './patterns/message-bus.js';
export type { Debounced } from './patterns/pacer.js';
export { type Autosave, type AutosaveOptions, createAutosave } from './patterns/requests/autosave.js';
export type { Backoff } from './patterns/requests/backoff.js';
export { createServerTime, type ServerTime } from './patterns/requests/server-time.js';
export { createThrottled, type ThrottleOptions } from './patterns/throttle.js';
export type { SavedTimers } from './persist/format.js';
export { persistGame } from './persist/game/persist-game.js';
export type { Game, PersistedGame, PersistGameOptions } from './persist/game/types.js';
export {
  type RestoreOptions,
  restoreTimer,
  restoreTimers,
  type Savable,
  saveTimer,
  saveTimers,
} from './persist/save.js';
export type { StorageLike } from './persist/storage-slot.js';
export { createWorkerPool } from './pool/pool.js';
export type {
  RunOptions,
  TaskInput,
  TaskMap,
  TaskMessage,
  TaskResult,
  TaskTools,
  WorkerPool,
  WorkerPoolOptions,
} from './pool/types.js';
export type { ErrorHandler, Scheduler, SchedulerOptions, ScopeOptions } from './types/scheduler.js';
export type {
  EveryFrameOptions,
  FramesOptions,
  IgnoredEvent,
  Pausable,
  RepeatMode,
  RepeatOptions,
  Replacement,
  Timed,
  Timer,
  TimerChange,
  TimerOptions,
  TimerStatus,
  WaitForOptions,
  WaitOptions,
} from './types/timer.js';
export type { DateInput } from './values/date.js';
export type { Delay } from './values/delay.js';
export type { Duration } from './values/duration.js';
export type { Ease } from './values/ease.js';
export type { Locale } from './values/locale.js';
export { isDuration, parseDuration } from './values/parse-duration.js';
export type { SyncState } from './values/sync-state.js';
