import { act, render } from '@testing-library/react';
import { type ReactNode, StrictMode, useEffect } from 'react';
import { renderToString } from 'react-dom/server';
import {
  type CountdownOptions,
  type Delay,
  type ClockFace,
  TimerProvider,
  TimerRing,
  TimerText,
  useCountdown,
  useStopwatch,
  useTimeout,
} from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

function counting(length: Delay | null) {
  const stage = createStage();
  const subject = stage.mount(function useSubject() {
    const face = useCountdown(length, { onDone: stage.noter('done') });
    useEffect(() => stage.note(face.totalSeconds));
    return face;
  });
  return { ...stage, ...subject, atMount: stage.log.splice(0) };
}

test('a countdown rounds up, renders once a shown second, and shows 0 exactly at the end', async () => {
  const { clock, log, atMount } = counting(2500);
  await clock.advance(5000);
  expect([new Set(atMount), log]).toEqual([new Set(['3@0']), ['2@500', '1@1500', 'done@2500', '0@2500']]);
});

test('on uneven frames, no second is skipped or repeated', async () => {
  const { clock, log } = counting('20s');
  for (let frame = 0; frame < 60; frame++) await clock.step(1000 / 3);
  expect(log.map((entry) => parseInt(entry)).filter((second) => second >= 0)).toEqual(
    Array.from({ length: 20 }, (_, index) => 19 - index),
  );
});

test('a resend starts again in full', async () => {
  const { clock, log, result } = counting('30s');
  await clock.advance('40s');
  act(() => result.current.timer.restart());
  await clock.advance('40s');
  expect(log.filter((entry) => entry.startsWith('done'))).toEqual(['done@30000', 'done@70000']);
});

test('a date is split into parts from the first render, and follows a wall clock that is set back', async () => {
  const { clock, atMount, result } = counting({ until: START + 93_784_000 });
  expect(atMount[0]).toBe('93784@0');
  expect(result.current).toMatchObject({ status: 'running', days: 1, hours: 2, minutes: 3, seconds: 4 });
  clock.wallTime -= 3_600_000;
  await clock.advance(20);
  expect(result.current.hours).toBe(3);
});

test('null is idle, with zeros', () => {
  expect(counting(null).result.current).toMatchObject({ status: 'idle', totalSeconds: 0 });
});

test('a stopwatch rounds down, and pauses', async () => {
  const { clock, mount } = createStage();
  const { result } = mount(() => useStopwatch());
  await clock.advance(61_999);
  act(() => result.current.timer.pause());
  await clock.advance(5000);
  expect(result.current).toMatchObject({ status: 'paused', totalSeconds: 61, minutes: 1, seconds: 1 });
});

describe('on the server and while hydrating', () => {
  function Countdown({ length, ...options }: CountdownOptions & { length: Delay }) {
    const { status, totalSeconds } = useCountdown(length, options);
    return `${status} ${totalSeconds}`;
  }
  function Ring() {
    const timer = useTimeout(() => {}, '65s');
    return (
      <TimerRing timer={timer}>
        <TimerText timer={timer} />
      </TimerRing>
    );
  }
  const until = START + 60_000;

  test.each<[string, ReactNode, string, string]>([
    ['a duration shows in full', <Countdown length="30s" />, 'running 30', 'running 30'],
    [
      'a date is measured from renderedAt',
      <Countdown length={{ until }} renderedAt={START - 5000} />,
      'running 65',
      'running 60',
    ],
    ['a date without renderedAt is idle', <Countdown length={{ until }} />, 'idle 0', 'running 60'],
    ['a widget shows its timer in full', <Ring />, '1:05', '1:05'],
  ])('%s', (_, node, served, hydrated) => {
    const app = (wallTime: number) => (
      <StrictMode>
        <TimerProvider clock={createTestClock({ wallTime })}>{node}</TimerProvider>
      </StrictMode>
    );
    const container = document.body.appendChild(document.createElement('div'));
    const { document: page } = globalThis;
    Object.defineProperty(globalThis, 'document', { value: undefined, configurable: true });
    const html = renderToString(app(0));
    Object.defineProperty(globalThis, 'document', { value: page, configurable: true });
    container.innerHTML = html;
    expect(container.textContent).toBe(served);
    render(app(START), { container, hydrate: true });
    expect(container.textContent).toBe(hydrated);
  });
});

describe('resolution, reset and initialElapsed', () => {
  function facing(useFace: (options: any) => ClockFace, options: object) {
    const stage = createStage();
    const subject = stage.mount(useFace, options);
    const shown = () => {
      const { status, minutes, seconds, milliseconds } = subject.result.current;
      return `${status} ${minutes}:${seconds}.${milliseconds}`;
    };
    return { ...stage, ...subject, shown };
  }

  test('a countdown rounds up to its resolution before it is split, and a stopwatch down', async () => {
    const down = facing((options) => useCountdown('2m', options), { resolution: 100 });
    const up = facing(useStopwatch, { resolution: 100 });
    await down.clock.advance(1250);
    await up.clock.advance(1250);
    expect([down.shown(), down.result.current.totalSeconds, up.shown()]).toEqual([
      'running 1:58.800',
      118,
      'running 0:1.200',
    ]);
    down.update({ resolution: '1m' });
    const { renders } = down.result;
    await down.clock.advance('50s');
    expect([down.shown(), down.result.renders]).toEqual(['running 2:0.0', renders]);
  });

  test('a bad resolution is reported, and it goes on in seconds', async () => {
    const { clock, shown, errors } = facing(useStopwatch, { resolution: 0 });
    await clock.advance(1500);
    expect([shown(), errors]).toEqual(['running 0:1.0', ['useStopwatch: resolution must be longer than 0, got 0']]);
  });

  test.each([1000, 9000])(
    'reset after %d ms makes it idle and full, and the next start is not paused',
    async (time) => {
      const { clock, shown, result } = facing(() => useCountdown('5s'), {});
      const { timer, reset } = result.current;
      await clock.advance(time);
      act(() => (timer.pause(), timer.pause('menu'), reset()));
      expect([shown(), result.current.reset]).toEqual(['idle 0:5.0', reset]);
      act(timer.start);
      await clock.advance(1000);
      expect(shown()).toBe('running 0:4.0');
    },
  );

  test('a stopwatch begins each run from initialElapsed, and so do its widgets', async () => {
    const { clock, shown, result, update } = facing(useStopwatch, { initialElapsed: '1m 5s', autoStart: false });
    const { timer, reset } = result.current;
    expect([shown(), timer.elapsed]).toEqual(['idle 1:5.0', 65_000]);
    act(timer.start);
    update({ initialElapsed: '3s', autoStart: false });
    await clock.advance('2s');
    expect([shown(), timer.elapsed]).toEqual(['running 1:7.0', 67_000]);
    act(reset);
    expect(shown()).toBe('idle 0:3.0');
  });

  test('the server shows initialElapsed', () => {
    const Digits = () => useStopwatch({ initialElapsed: '90s' }).totalSeconds;
    expect(renderToString(<Digits />)).toBe('90');
  });
});
