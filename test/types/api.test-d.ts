import type { MouseEventHandler } from 'react';
import type { Temporal } from 'temporal-polyfill';
import {
  type Buff,
  type Cooldown,
  createMessageBus,
  createScheduler,
  createWorkerPool,
  type DateInput,
  type Duration,
  isDuration,
  parseDuration,
  type Routine,
  type Tween,
  useDebouncedCallback,
  type Savable,
  type SavedBuff,
  type SavedSchedule,
  type SavedSequence,
  type SavedTimer,
  saveTimer,
  type Sequence,
  type Timed,
  type Timer,
  useMessage,
  useCountdown,
  useWait,
  startRoutine,
  createManualClock,
  useTimerState,
  useWorkerTask,
} from 'tickloom';
import { serveTasks, type TaskTools } from 'tickloom/worker';
import { expectTypeOf, test } from 'vitest';

const scheduler = createScheduler();

test('a message must have a known type and its payload', function useMessages() {
  interface Events {
    damage: number;
    cleared: undefined;
  }
  const bus = createMessageBus<Events>(scheduler);
  bus.emit('cleared');
  bus.emitAfter('1s', 'damage', 5, { scheduler });
  useMessage(bus, 'damage', (amount) => expectTypeOf(amount).toEqualTypeOf<number>());
  // @ts-expect-error -- wrong payload
  bus.emit('damage', 'five');
  // @ts-expect-error -- missing payload
  bus.emitAfter(5, 'damage');
  // @ts-expect-error -- unknown type
  bus.on('heal', () => {});
  // @ts-expect-error -- wrong listener
  useMessage(bus, 'damage', (amount: string) => amount);
});

test("a task's name, input, result and messages come from the worker file", function useTasks() {
  const tasks = serveTasks({
    count: async (text: string, { send }: TaskTools<number>) => (send(0.5), text.length),
    untyped: (input: boolean, { send }) => send(input),
    ping: () => 'pong',
  });
  expectTypeOf(tasks.ping).returns.toEqualTypeOf<string>();
  const pool = createWorkerPool<typeof tasks>(() => new Worker(''));
  expectTypeOf(
    pool.run('count', 'abc', { onMessage: (share) => expectTypeOf(share).toEqualTypeOf<number>() }),
  ).toEqualTypeOf<Promise<number>>();
  expectTypeOf(useWorkerTask(pool, 'count').result).toEqualTypeOf<number | undefined>();
  useWorkerTask(pool, 'ping').run();
  // @ts-expect-error -- unknown task
  void pool.run('sort', []);
  // @ts-expect-error -- wrong input
  void pool.run('count', 5);
  // @ts-expect-error -- wrong input
  useWorkerTask(pool, 'untyped').run('yes');
});

test('a state has the fields of its source', function useStates() {
  expectTypeOf(useTimerState({} as Cooldown).charges).toEqualTypeOf<number>();
  expectTypeOf(useTimerState({} as Timer | null).remaining).toEqualTypeOf<number>();
  expectTypeOf(useTimerState({} as Timer)).not.toHaveProperty('charges');
});

test('durations need a unit that is known, and only the library makes a Timed', () => {
  // @ts-expect-error -- unknown unit
  scheduler.timeout(() => {}, '5x');
  // @ts-expect-error -- a period is no date
  scheduler.repeat(() => {}, { until: 5 });
  expectTypeOf<'1m 30s' | '2w' | '1d2h3m' | '5 minutes' | 'PT15M' | '00:15:00'>().toExtend<Duration>();
  expectTypeOf<Extract<'' | '1m 30' | '30s 1m' | '2 months' | '1:30' | 'P1Y', Duration>>().toBeNever();
  expectTypeOf<Omit<Timed, '~tickloom'>>().not.toExtend<Timed>();
});

test('a save has the type of its source', () => {
  expectTypeOf(saveTimer({} as Sequence)).toEqualTypeOf<SavedSequence>();
  expectTypeOf(saveTimer({} as Timer | Cooldown)).toEqualTypeOf<SavedTimer>();
  expectTypeOf(saveTimer({} as Savable)).toEqualTypeOf<SavedTimer | SavedSequence | SavedBuff | SavedSchedule>();
});

test('typed text and Temporal values compile', function useDates() {
  const typed: string = '';
  if (isDuration(typed)) scheduler.timeout(() => {}, typed);
  scheduler.timeout(() => {}, { until: {} as Temporal.Instant, from: {} as Temporal.ZonedDateTime });
  scheduler.timeout(() => {}, parseDuration({} as Temporal.Duration));
  const instant = {} as Temporal.Instant;
  expectTypeOf(instant).toExtend<DateInput>();
  void useWait()({ until: instant });
  startRoutine(scheduler, async ({ sleep }) => void (await sleep({ until: instant })));
  scheduler.timeout(() => {}, 5).replace({ delay: { until: instant } });
  useCountdown({ until: instant }, { renderedAt: instant });
  createManualClock({ wallTime: instant });
});

test('the methods of a handle are event handlers', () => {
  type Controls = 'start' | 'restart' | 'cancel' | 'pause' | 'resume';
  expectTypeOf<Timer[Controls]>().toExtend<MouseEventHandler>();
  expectTypeOf<Sequence[Controls] | Routine[Controls]>().toExtend<MouseEventHandler>();
  expectTypeOf<Tween['cancel' | 'pause' | 'resume']>().toExtend<MouseEventHandler>();
  expectTypeOf<Cooldown['trigger' | 'reset'] | Buff['apply' | 'remove']>().toExtend<MouseEventHandler>();
});

test('a debounced function has the arguments of its own', function useDebounce() {
  const save = useDebouncedCallback(async (id: number, text: string) => id + text, '1s');
  expectTypeOf(save).parameters.toEqualTypeOf<[id: number, text: string]>();
  expectTypeOf(save).returns.toBeVoid();
});
