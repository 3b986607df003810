/** The library with its everyday hooks traced. traced.ts adds the other hooks. */
import { useEffect, useLayoutEffect, useMemo } from 'react';
import * as real from 'tickloom';
import { useRecorder } from './recorder.ts';
import { useRendered } from './use-rendered.ts';

export * from 'tickloom';

/** These hooks restart their timers all the time, so a timer gets a lane and no lines. */
function useDrawn(label: string, source: real.Timed): void {
  const recorder = useRecorder();
  const scope = real.useScheduler();
  useLayoutEffect(() => recorder.draw(label, source, scope), [recorder, label, source, scope]);
}

/** Marks and logs each new value. */
function useLogged<Value>(label: string, value: Value): Value {
  const recorder = useRecorder();
  useEffect(() => recorder.called(label, `is ${JSON.stringify(value)}`), [recorder, label, value]);
  return value;
}

/** Draws a stretch for as long as a flag is true. */
function useStretch(label: string, flag: boolean): void {
  const recorder = useRecorder();
  useEffect(() => (flag ? recorder.span(label) : undefined), [recorder, label, flag]);
}

function tracePacedCallback(useReal: typeof real.useDebouncedCallback): typeof useReal {
  return function useTraced<Args extends unknown[]>(
    ...[fn, wait, options]: Parameters<typeof useReal<Args>>
  ): real.Debounced<Args> {
    const recorder = useRecorder();
    const label = options?.label ?? 'callback';
    const logged = (...args: Args): unknown => {
      recorder.called(label, `called with ${args.map((arg) => JSON.stringify(arg)).join(', ')}`);
      return fn(...args);
    };
    const paced = useReal(logged, wait, options);
    useDrawn(label, paced.timer);
    return useMemo(() => {
      const marked = (...args: Args): void => {
        recorder.mark('input');
        paced(...args);
      };
      return Object.assign(marked, paced, { timer: paced.timer });
    }, [recorder, paced]);
  };
}

function tracePacedValue(label: string, useReal: typeof real.useDebouncedValue): typeof useReal {
  return function useTraced(value, wait, options) {
    const recorder = useRecorder();
    useEffect(() => recorder.mark('input'), [recorder, value]);
    return useLogged(label, useReal(value, wait, options));
  };
}

export const useDebouncedCallback = tracePacedCallback(real.useDebouncedCallback);
export const useThrottledCallback = tracePacedCallback(real.useThrottledCallback);
export const useDebouncedValue = tracePacedValue('debounced', real.useDebouncedValue);
export const useThrottledValue = tracePacedValue('throttled', real.useThrottledValue);

export const usePoll: typeof real.usePoll = (task, period, options) => {
  const recorder = useRecorder();
  const label = options?.label ?? 'poll';
  const logged = async (signal: AbortSignal): Promise<void> => {
    recorder.called(label, 'called');
    const end = recorder.span('request');
    try {
      await task(signal);
      recorder.log(label, 'succeeded');
    } catch (error) {
      recorder.log(label, signal.aborted ? 'aborted' : 'failed');
      throw error;
    } finally {
      end();
    }
  };
  const poll = real.usePoll(logged, period, options);
  useDrawn(label, poll.timer);
  return poll;
};

export const useIdle: typeof real.useIdle = (after, options) => {
  const idle = real.useIdle(after, options);
  useDrawn('idle', idle.timer);
  useLogged('status', idle.status);
  return idle;
};

export const useSessionTimeout: typeof real.useSessionTimeout = (session, after, options) => {
  const idle = real.useSessionTimeout(session, after, options);
  useDrawn('session', idle.timer);
  useLogged('status', session === null ? 'signed out' : idle.status);
  return idle;
};

export const useAutosave: typeof real.useAutosave = (id, save, options) => {
  const recorder = useRecorder();
  const logged: typeof save = (value) => {
    recorder.called('save', `called for ${id}, with ${JSON.stringify(value)}`);
    return save(value);
  };
  const autosave = real.useAutosave(id, logged, options);
  useLogged('status', autosave.status);
  return autosave;
};

export const useDelayedFlag: typeof real.useDelayedFlag = (on, options) => {
  const flag = real.useDelayedFlag(on, options);
  useStretch('on', useLogged('on', on));
  useStretch('flag', useLogged('flag', flag));
  return flag;
};

export const useNow: typeof real.useNow = (resolution, options) => {
  const now = real.useNow(resolution, options);
  useRendered(`shows ${new Date(now).toLocaleTimeString('en-GB')}`);
  return now;
};

export const useTimeAgo: typeof real.useTimeAgo = (date, options) => {
  const words = real.useTimeAgo(date, options);
  useRendered(`shows ${words}`);
  return words;
};
