import { useEffect } from 'react';
import {
  type MessageBus,
  type StorageLike,
  TimerText,
  useCooldown,
  useCountdown,
  useEveryFrame,
  useFrameTimer,
  useMessage,
  usePersistedTimer,
  useRepeat,
  useRoutine,
  useSequence,
  useStopwatch,
  useTimeout,
  useTimerScope,
  useTimerState,
  useWait,
} from 'tickloom';

export interface ActorSettings {
  delay: number | null;
  paused: boolean;
  autoStart: boolean;
  resetKey: number;
}

export interface ActorProps extends ActorSettings {
  name: string;
  until: number;
  bus: MessageBus<{ press: undefined }>;
  storage: StorageLike;
  note(hook: string, value?: number): void;
}

/** Uses each hook that takes time, with inline arguments, and notes each call. */
export function Actor({ name, delay, until, bus, storage, note, ...options }: ActorProps) {
  const timeout = useTimeout(() => note('timeout'), delay, options);
  useTimeout(() => note('date'), { until }, options);
  const repeat = useRepeat(({ count }) => note('repeat', count), delay, { ...options, immediate: true });
  useRepeat(async () => note('gap'), delay, { ...options, mode: 'gap', times: 3, onDone: () => note('gap done') });
  useFrameTimer(() => note('frames'), delay && 3, { ...options, times: 2 });
  useEveryFrame((delta) => note('everyFrame', delta), options);
  useSequence(
    [
      { at: 0, run: () => note('step', 0) },
      { after: delay ?? 0, run: () => note('step', 1) },
    ],
    options,
  );
  useRoutine(async ({ sleep }) => {
    for (let lap = 0; lap < 3; lap++) {
      note('routine', lap);
      await sleep(300);
    }
  }, options);
  const cooldown = useCooldown(delay, { paused: options.paused, onReady: () => note('ready') });
  const countdown = useCountdown(delay, { ...options, onDone: () => note('countdown') });
  const stopwatch = useStopwatch(options);
  const { remaining } = useTimerState(repeat, { resolution: 500 });
  usePersistedTimer(timeout, name, { storage });
  useMessage(bus, 'press', () => {
    note('message', Number(cooldown.trigger()));
    timeout.restart();
  });

  const wait = useWait();
  const scope = useTimerScope();
  useEffect(() => {
    void wait(400).then((isDue) => isDue && note('effect wait'));
    scope.repeat(() => note('effect repeat'), 400);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- work that begins on mount
  }, []);

  return (
    <p>
      {countdown.totalSeconds} {stopwatch.totalSeconds} {Math.ceil(remaining / 500)} <TimerText timer={timeout} />
    </p>
  );
}
