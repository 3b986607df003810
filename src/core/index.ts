export type { Clock } from './clock/clock.js';
export { createManualClock, type ManualClock, type ManualClockOptions } from './clock/manual-clock.js';
export { createEngineClock, type EngineClock } from './engine/engine-clock.js';
export { createFixedStep, type FixedStep, type FixedStepOptions } from './engine/fixed-step.js';
export { type Buff, type BuffOptions, createBuff } from './kinds/buff.js';
export { createCooldown } from './kinds/cooldown/cooldown.js';
export type { Cooldown, CooldownOptions } from './kinds/cooldown/types.js';
export { type Routine, type RoutineScript, type RoutineTools, startRoutine } from './kinds/routine.js';
export { createSchedule, type Schedule, type When } from './kinds/schedule.js';
export { createSequence, type Sequence, type SequenceOptions } from './kinds/sequence.js';
export type { Step } from './kinds/steps.js';
export { createTween, type Tween, type TweenOptions } from './kinds/tween.js';
export type { TweenValue, Widened } from './kinds/tween-value.js';
export { createDebounced, type DebounceOptions } from './patterns/debounce.js';
export { createMessageBus, type EmitAfterOptions, type MessageBus } from './patterns/message-bus.js';
export type { Debounced } from './patterns/pacer.js';
export { createThrottled, type ThrottleOptions } from './patterns/throttle.js';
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
export type { SavedBuff, SavedSequence, SavedTimer, SavedTimers } from './save/format.js';
export { type RestoreOptions, restoreTimer, restoreTimers, type Savable, saveTimer, saveTimers } from './save/save.js';
export { createScheduler } from './scheduler/scheduler.js';
export type { ErrorHandler, Scheduler, SchedulerOptions, ScopeOptions } from './types/scheduler.js';
export type {
  EveryFrameOptions,
  FramesOptions,
  RepeatMode,
  RepeatOptions,
  Replacement,
  Timed,
  Timer,
  TimerOptions,
  TimerStatus,
  WaitForOptions,
  WaitOptions,
} from './types/timer.js';
export type { DateInput, DateLike } from './values/date.js';
export type { Delay } from './values/delay.js';
export type { Duration } from './values/duration.js';
export type { Ease } from './values/ease.js';
export type { Locale } from './values/locale.js';
export { isDuration, parseDuration } from './values/parse-duration.js';
