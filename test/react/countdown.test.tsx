import { act, render } from '@testing-library/react';
import { type ReactNode, StrictMode, useEffect } from 'react';
import { renderToString } from 'react-dom/server';
import {
  type CountdownOptions,
  type Delay,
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
