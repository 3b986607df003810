/**
 * The library as the code samples get it (see .storybook/trace-samples.ts). A hook that gives a handle only hands it to
 * the bench, which logs its change events. The rest tell of what has no handle: waits, renders, messages and tasks.
 */
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import * as real from 'tickloom';
import { ANY_HANDLE, BUFF, COOLDOWN, TIMER, type Wording } from './changes.ts';
import { type Recorder, useRecorder } from './recorder.ts';
import { useRendered } from './use-rendered.ts';
import { useWatched } from './use-watched.ts';

export * from './traced-everyday.ts';

/** The same hook, with its handle on the bench under the `label` of its options, which come last. */
function watched<Args extends unknown[], Handle extends real.Timed>(
  useReal: (...args: Args) => Handle,
  wording: Wording<NoInfer<Handle>>,
): typeof useReal {
  return function useTraced(...args) {
    const options = args.at(-1) as { label?: string } | null | undefined;
    return useWatched(options?.label ?? 'timer', useReal(...args), wording);
  };
}

export const useTimeout = watched(real.useTimeout, TIMER);
export const useRepeat = watched(real.useRepeat, TIMER);
export const useFrameTimer = watched(real.useFrameTimer, TIMER);
export const useEveryFrame = watched(real.useEveryFrame, TIMER);
export const useSchedule = watched(real.useSchedule, ANY_HANDLE);
export const useCooldown = watched(real.useCooldown, COOLDOWN);
export const useBuff = watched(real.useBuff, BUFF);
export const useTween = watched(real.useTween, {
  ...ANY_HANDLE,
  start: ({ value }) => `set off from ${Math.round(Number(value))}`,
  fire: ({ value }) => `arrived at ${value}`,
});

export const useSequence: typeof real.useSequence = (steps, options) =>
  useWatched(options?.label ?? 'sequence', real.useSequence(steps, options), {
    ...ANY_HANDLE,
    fire: ({ index }) => `step ${steps?.[index]?.label ?? index}`,
    adjust: ({ elapsed }) => `moved to ${(elapsed / 1000).toFixed(1)} s`,
  });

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
      if (!watched.has(each)) watched.set(each, recorder.watch(id, each, scope, COOLDOWN));
    unwatchAllBut(watched, Object.values(cooldowns));
  }, [recorder, cooldowns, scope]);
  useLayoutEffect(() => {
    const watched = stops.current;
    return () => unwatchAllBut(watched, []);
  }, []);
  return cooldowns;
};

export const useCountdown: typeof real.useCountdown = (length, options) => {
  const face = real.useCountdown(length, options);
  useWatched(options?.label ?? 'countdown', face.timer, TIMER);
  useRendered(`shows ${face.totalSeconds} s`);
  return face;
};

export const useStopwatch: typeof real.useStopwatch = (options) => {
  const face = real.useStopwatch(options);
  useWatched(options?.label ?? 'stopwatch', face.timer, { ...ANY_HANDLE, cancel: () => 'reset' });
  useRendered(`shows ${(face.totalSeconds * 1000 + face.milliseconds) / 1000} s`);
  return face;
};

export const useTimerState: typeof real.useTimerState = (source, options) => {
  const state = real.useTimerState(source, options);
  // Without options it only keeps a sample's buttons up to date, which is not worth a lane.
  useRendered(options && `${state.status}, ${Math.round(state.remaining)} ms left`);
  return state;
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
  return useWatched(options?.label ?? 'routine', real.useRoutine(logged, options), ANY_HANDLE);
};

export const useWait: typeof real.useWait = () => {
  const recorder = useRecorder();
  const scope = real.useScheduler();
  const wait = real.useWait();
  return useMemo(() => {
    const logged = (...args: Parameters<real.Wait>): Promise<boolean> =>
      logWait(recorder, 'wait', scope, wait(...args));
    const loggedFor: real.Wait['for'] = (test, limits) => logWait(recorder, 'wait.for', scope, wait.for(test, limits));
    return Object.assign(logged, wait, { for: loggedFor });
  }, [recorder, scope, wait]);
};

/** The scheduler itself, except that its `timeout` is recorded. */
function useTracedScope(scope: real.Scheduler): real.Scheduler {
  const recorder = useRecorder();
  return useMemo(() => {
    const timeout: real.Scheduler['timeout'] = (callback, delay, options) =>
      recorder.watchOnce(options?.label ?? 'timeout', scope.timeout(callback, delay, options), scope);
    return new Proxy(scope, {
      get(target, key): unknown {
        const value: unknown = key === 'timeout' ? timeout : Reflect.get(target, key);
        return typeof value === 'function' ? value.bind(target) : value;
      },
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

export const usePersistedGame: typeof real.usePersistedGame = (key, load, options) => {
  const recorder = useRecorder();
  const persisted = real.usePersistedGame(key, load, options);
  const { status, away } = persisted;
  const text = status === 'playing' && away > 0 ? `playing, after ${(away / 1000).toFixed(1)} s away` : status;
  useEffect(() => recorder.log('game', text), [recorder, text]);
  const scope = real.useScheduler();
  const { game } = persisted;
  useLayoutEffect(() => {
    const timers = Object.entries(game?.snapshot().timers ?? {});
    const stops = timers.map(([name, timer]) => recorder.watch(name, timer as real.Timed, scope, ANY_HANDLE));
    return () => stops.forEach((stop) => stop());
  }, [recorder, game, scope]);
  return persisted;
};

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
