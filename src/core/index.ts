export type { Clock } from './clock/clock.js';
export { createManualClock, type ManualClock, type ManualClockOptions } from './clock/manual-clock.js';
export { createCooldown } from './cooldown/cooldown.js';
export type { Cooldown, CooldownOptions } from './cooldown/types.js';
export { createMessageBus, type EmitAfterOptions, type MessageBus } from './message-bus.js';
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
export { type Routine, type RoutineScript, type RoutineTools, startRoutine } from './routine.js';
export type { SavedTimer } from './save/format.js';
export { type RestoreOptions, restoreTimer, saveTimer } from './save/save.js';
export { createScheduler } from './scheduler/scheduler.js';
export type {
  ErrorHandler,
  EveryFrameOptions,
  FramesOptions,
  RepeatMode,
  RepeatOptions,
  Replacement,
  Scheduler,
  SchedulerOptions,
  ScopeOptions,
  Timed,
  Timer,
  TimerOptions,
  TimerStatus,
  WaitForOptions,
  WaitOptions,
} from './scheduler/types.js';
export { createSequence, type Sequence, type SequenceOptions, type Step } from './sequence.js';
export type { DateInput } from './values/date.js';
export type { Delay } from './values/delay.js';
export { type Duration, parseDuration } from './values/duration.js';
