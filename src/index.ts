'use client';

export {
  type Buff,
  type BuffOptions,
  type Clock,
  type Cooldown,
  type CooldownOptions,
  createBuff,
  createCooldown,
  createDebounced,
  createEngineClock,
  createFixedStep,
  createManualClock,
  createMessageBus,
  createSchedule,
  createScheduler,
  createSequence,
  createThrottled,
  createTween,
  createWorkerPool,
  type DateInput,
  type DateLike,
  type Debounced,
  type DebounceOptions,
  type Delay,
  type Duration,
  type Ease,
  type EmitAfterOptions,
  type EngineClock,
  type ErrorHandler,
  type EveryFrameOptions,
  type FixedStep,
  type FixedStepOptions,
  type FramesOptions,
  isDuration,
  type Locale,
  type ManualClock,
  type ManualClockOptions,
  type MessageBus,
  parseDuration,
  type RepeatMode,
  type RepeatOptions,
  type Replacement,
  type RestoreOptions,
  restoreTimer,
  restoreTimers,
  type Routine,
  type RoutineScript,
  type RoutineTools,
  type RunOptions,
  type Savable,
  type SavedBuff,
  type SavedSequence,
  type SavedTimer,
  type SavedTimers,
  saveTimer,
  saveTimers,
  type Schedule,
  type Scheduler,
  type SchedulerOptions,
  type ScopeOptions,
  type Sequence,
  type SequenceOptions,
  startRoutine,
  type Step,
  type TaskInput,
  type TaskMap,
  type TaskMessage,
  type TaskResult,
  type TaskTools,
  type ThrottleOptions,
  type Timed,
  type Timer,
  type TimerOptions,
  type TimerStatus,
  type Tween,
  type TweenOptions,
  type TweenValue,
  type WaitForOptions,
  type WaitOptions,
  type When,
  type Widened,
  type WorkerPool,
  type WorkerPoolOptions,
} from './core/index.js';
export type { StorageLike } from './core/persist/storage-slot.js';
export type { HookOptions } from './react/lifecycle/span-binding.js';
export { useDebouncedCallback, useDebouncedValue } from './react/everyday/use-debounced.js';
export { type DelayedFlagOptions, useDelayedFlag } from './react/everyday/use-delayed-flag.js';
export { type Idle, type IdleOptions, useIdle } from './react/everyday/use-idle.js';
export { type NowOptions, useNow } from './react/everyday/use-now.js';
export { type Poll, type PollOptions, usePoll } from './react/everyday/use-poll.js';
export { useSchedule } from './react/everyday/use-schedule.js';
export { useThrottledCallback, useThrottledValue } from './react/everyday/use-throttled.js';
export { type TimeAgoOptions, useTimeAgo } from './react/everyday/use-time-ago.js';
export type { ClockFace, FullClockFace } from './react/hooks/clock-face.js';
export { useBuff } from './react/hooks/use-buff.js';
export { useCooldown } from './react/hooks/use-cooldown.js';
export { type CooldownDefinition, useCooldowns } from './react/hooks/use-cooldowns.js';
export { type CountdownOptions, useCountdown } from './react/hooks/use-countdown.js';
export { useEveryFrame } from './react/hooks/use-every-frame.js';
export { useFixedStep } from './react/hooks/use-fixed-step.js';
export { useFrameTimer } from './react/hooks/use-frame-timer.js';
export { useMessage } from './react/hooks/use-message.js';
export { type PersistOptions, usePersistedTimer } from './react/hooks/use-persisted-timer.js';
export { useRepeat } from './react/hooks/use-repeat.js';
export { useRoutine } from './react/hooks/use-routine.js';
export { useScheduler } from './react/hooks/use-scheduler.js';
export { useScopeAnimations } from './react/hooks/use-scope-animations.js';
export { useSequence } from './react/hooks/use-sequence.js';
export { type StopwatchOptions, useStopwatch } from './react/hooks/use-stopwatch.js';
export { useTimeout } from './react/hooks/use-timeout.js';
export { useTimerPaint } from './react/hooks/use-timer-paint.js';
export { useTimerScope } from './react/hooks/use-timer-scope.js';
export { type ResolutionOptions, type TimerState, useTimerState } from './react/hooks/use-timer-state.js';
export { useTween } from './react/hooks/use-tween.js';
export { useWait, type Wait } from './react/hooks/use-wait.js';
export { useWorkerTask, type WorkerTask } from './react/hooks/use-worker-task.js';
export { TimerProvider, type TimerProviderProps } from './react/provider.js';
export { BuffIcon, type BuffIconProps } from './widgets/buff-icon.js';
export { drawTimer } from './widgets/canvas/draw-timer.js';
export type { TimerItem } from './widgets/canvas/item.js';
export { CooldownButton, type CooldownButtonProps } from './widgets/cooldown-button.js';
export type { InspectorWords } from './widgets/inspector/words.js';
export type { TimeFormat, UnitWords } from './widgets/shared/time-text.js';
export type { GaugeProps } from './widgets/shared/use-gauge.js';
export { TimerBar } from './widgets/timer-bar.js';
export { TimerCanvas, type TimerCanvasProps } from './widgets/timer-canvas.js';
export { TimerInspector, type TimerInspectorProps } from './widgets/timer-inspector.js';
export { TimerRing } from './widgets/timer-ring.js';
export { TimerSweep } from './widgets/timer-sweep.js';
export { TimerText, type TimerTextProps } from './widgets/timer-text.js';
