/**
 * The library as the code samples get it (see .storybook/trace-samples.ts). Each hook here calls the real one
 * with the same arguments, and tells the bench what came of it.
 */
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import * as real from 'tickloom';
import { type Recorder, useRecorder } from './recorder.ts';

export * from 'tickloom';
export {
  useAutosave,
  useDebouncedCallback,
  useDebouncedValue,
  useDelayedFlag,
  useIdle,
  useNow,
  usePoll,
  useSchedule,
  useSessionTimeout,
  useThrottledCallback,
  useThrottledValue,
  useTimeAgo,
} from './traced-everyday.ts';

function useWatched<Source extends real.Timed>(label: string, source: Source): Source {
  const recorder = useRecorder();
  const scope = real.useScheduler();
  // A layout effect ends before an unmount's cancel is announced, which for a cooldown would read as a refill.
  useLayoutEffect(() => recorder.watch(label, source, scope), [recorder, label, source, scope]);
  return source;
}

function logCalls<Result>(recorder: Recorder, label: string, callback: (timer: real.Timer) => Result): typeof callback {
  return (timer) => {
    recorder.called(label, timer.periods > 1 ? `fired, for ${timer.periods} periods` : 'fired');
    return callback(timer);
  };
}

async function logWait(
  recorder: Recorder,
  label: string,
  scope: real.Scheduler,
  wait: Promise<boolean>,
): Promise<boolean> {
  const end = recorder.span(label, scope);
  try {
    const result = await wait;
    if (result) recorder.called(label, 'gave true');
    else recorder.log(label, 'gave false');
    return result;
  } catch (error) {
    recorder.log(label, 'threw');
    throw error;
  } finally {
    end();
  }
}

export const useTimeout: typeof real.useTimeout = (callback, delay, options) => {
  const label = options?.label ?? 'timeout';
  return useWatched(label, real.useTimeout(logCalls(useRecorder(), label, callback), delay, options));
};

export const useRepeat: typeof real.useRepeat = (callback, period, options) => {
  const label = options?.label ?? 'repeat';
  return useWatched(label, real.useRepeat(logCalls(useRecorder(), label, callback), period, options));
};

export const useFrameTimer: typeof real.useFrameTimer = (callback, frames, options) => {
  const label = options?.label ?? 'frames';
  return useWatched(label, real.useFrameTimer(logCalls(useRecorder(), label, callback), frames, options));
};

export const useEveryFrame: typeof real.useEveryFrame = (callback, options) =>
  useWatched(options?.label ?? 'every frame', real.useEveryFrame(callback, options));

export const useCooldown: typeof real.useCooldown = (duration, options) =>
  useWatched(options?.label ?? 'cooldown', real.useCooldown(duration, options));

function unwatchAllBut(watched: Map<real.Cooldown, () => void>, kept: real.Cooldown[]): void {
  for (const [cooldown, stop] of watched) {
    if (kept.includes(cooldown)) continue;
    watched.delete(cooldown);
    stop();
  }
}

export const useCooldowns: typeof real.useCooldowns = (definitions) => {
  const recorder = useRecorder();
  const scope = real.useScheduler();
  const cooldowns = real.useCooldowns(definitions);
  // Each is watched for as long as it stays, so that its lane does not break when others come and go.
  const stops = useRef(new Map<real.Cooldown, () => void>());
  useLayoutEffect(() => {
    const watched = stops.current;
    for (const [id, each] of Object.entries<real.Cooldown>(cooldowns))
      if (!watched.has(each)) watched.set(each, recorder.watch(id, each, scope));
    unwatchAllBut(watched, Object.values(cooldowns));
  }, [recorder, cooldowns, scope]);
  useLayoutEffect(() => {
    const watched = stops.current;
    return () => unwatchAllBut(watched, []);
  }, []);
  return cooldowns;
};

export const useTween: typeof real.useTween = (target, options) => {
  const recorder = useRecorder();
  const label = options?.label ?? 'tween';
  const goal = JSON.stringify(target);
  useEffect(() => recorder.log(label, `target is ${goal}`), [recorder, label, goal]);
  return useWatched(label, real.useTween(target, options));
};

export const useBuff: typeof real.useBuff = (duration, options) => {
  const recorder = useRecorder();
  const label = options?.label ?? 'buff';
  const onTick = (stacks: number): void => {
    recorder.called(label, `ticked, with ${stacks} ${stacks === 1 ? 'stack' : 'stacks'}`);
    options?.onTick?.(stacks);
  };
  return useWatched(label, real.useBuff(duration, options?.onTick ? { ...options, onTick } : options));
};

export const useCountdown: typeof real.useCountdown = (length, options) => {
  const face = real.useCountdown(length, options);
  useWatched(options?.label ?? 'countdown', face.timer);
  useRenderMarks(face, `shows ${face.totalSeconds} s`);
  return face;
};

export const useStopwatch: typeof real.useStopwatch = (options) => {
  const face = real.useStopwatch(options);
  useWatched(options?.label ?? 'stopwatch', face.timer);
  useRenderMarks(face, `shows ${(face.totalSeconds * 1000 + face.milliseconds) / 1000} s`);
  return face;
};

export const useTimerState: typeof real.useTimerState = (source, options) => {
  const state = real.useTimerState(source, options);
  // Without options it only keeps a sample's buttons up to date, which is not worth a lane.
  useRenderMarks(state, options && `${state.status}, ${Math.round(state.remaining)} ms left`);
  return state;
};

function useRenderMarks(snapshot: object, text: string | undefined): void {
  const recorder = useRecorder();
  useEffect(() => {
    if (text) recorder.called('render', text);
  }, [recorder, snapshot, text]);
}

export const useSequence: typeof real.useSequence = (steps, options) => {
  const recorder = useRecorder();
  const label = options?.label ?? 'sequence';
  const logged = steps?.map((step, index) => ({
    ...step,
    run(): void {
      recorder.called(label, `step ${step.label ?? index}`);
      return step.run?.();
    },
  }));
  return useWatched(label, real.useSequence(logged, options));
};

export const useRoutine: typeof real.useRoutine = (script, options) => {
  const recorder = useRecorder();
  const scope = real.useScheduler();
  const logged: real.RoutineScript = (tools) =>
    script({
      ...tools,
      sleep: (delay) => logWait(recorder, 'sleep', scope, tools.sleep(delay)),
      sleepUntil: (test, limits) => logWait(recorder, 'sleepUntil', scope, tools.sleepUntil(test, limits)),
    });
  return useWatched(options?.label ?? 'routine', real.useRoutine(logged, options));
};

export const useWait: typeof real.useWait = () => {
  const recorder = useRecorder();
  const scope = real.useScheduler();
  const wait = real.useWait();
  return useMemo(() => {
    const logged =
      <Arguments extends unknown[]>(label: string, begin: (...given: Arguments) => Promise<boolean>) =>
      (...given: Arguments): Promise<boolean> =>
        logWait(recorder, label, scope, begin(...given));
    const extras = { frames: logged('wait.frames', wait.frames), for: logged('wait.for', wait.for) };
    return Object.assign(logged('wait', wait), extras);
  }, [recorder, scope, wait]);
};

/** The scheduler itself, except that its `timeout` is recorded. */
function useTracedScope(scope: real.Scheduler): real.Scheduler {
  const recorder = useRecorder();
  return useMemo(() => {
    const timeout: real.Scheduler['timeout'] = (callback, delay, options) => {
      const label = options?.label ?? 'timeout';
      return recorder.watchOnce(label, scope.timeout(logCalls(recorder, label, callback), delay, options), scope);
    };
    return new Proxy(scope, {
      get(target, key): unknown {
        const value: unknown = key === 'timeout' ? timeout : Reflect.get(target, key);
        return typeof value === 'function' ? value.bind(target) : value;
      },
      set: (target, key, value) => Reflect.set(target, key, value),
    });
  }, [recorder, scope]);
}

export const useScheduler: typeof real.useScheduler = () => useTracedScope(real.useScheduler());

export const useTimerScope: typeof real.useTimerScope = () => useTracedScope(real.useTimerScope());

export const useMessage: typeof real.useMessage = (bus, type, listener) => {
  const recorder = useRecorder();
  const scope = real.useScheduler();
  real.useMessage(bus, type, (payload) => {
    recorder.called(type, `heard ${JSON.stringify(payload)}`);
    listener(payload);
  });
  useEffect(() => (bus ? traceDelayed(bus, recorder, scope) : undefined), [bus, recorder, scope]);
};

/** Gives a function that puts the bus's own `emitAfter` back. */
function traceDelayed<Events>(bus: real.MessageBus<Events>, recorder: Recorder, scope: real.Scheduler): () => void {
  const { emitAfter } = bus;
  bus.emitAfter = (delay, type, ...rest) => recorder.watchOnce(type, emitAfter(delay, type, ...rest), scope);
  return () => void (bus.emitAfter = emitAfter);
}

export const useWorkerTask: typeof real.useWorkerTask = (pool, name) => {
  const recorder = useRecorder();
  const task = real.useWorkerTask(pool, name);
  const { status, message } = task;
  useEffect(() => {
    recorder.log(name, status);
    return status === 'running' ? recorder.span(name) : undefined;
  }, [recorder, name, status]);
  useEffect(() => {
    if (message !== undefined) recorder.called(name, `sent ${JSON.stringify(message)}`);
  }, [recorder, name, message]);
  return task;
};
