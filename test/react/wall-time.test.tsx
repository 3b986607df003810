import { render } from '@testing-library/react';
import fc from 'fast-check';
import { useEffect } from 'react';
import { renderToString } from 'react-dom/server';
import { TimerProvider, useNow, useSchedule, useTimeAgo } from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Logs each commit after the mount. */
function showing<Props>(useIt: (props: Props) => unknown, props?: Props) {
  const stage = createStage();
  const subject = stage.mount(function useSubject(props: Props) {
    const shown = useIt(props);
    useEffect(() => stage.note(shown));
    return shown;
  }, props);
  stage.log.length = 0;
  return { ...stage, ...subject };
}

describe('useNow', () => {
  test('it renders once for each unit, through a pause and a clear', async () => {
    const { clock, log, scheduler } = showing(() => useNow('1m') - START);
    scheduler().pause();
    scheduler().clear();
    await clock.advance('2.5m');
    expect([log, scheduler().size]).toEqual([['60000@60000', '120000@120000'], 0]);
  });

  test('it follows a wall clock that jumps either way, within a second', async () => {
    const { clock, result } = showing(() => useNow('1h') - START);
    for (const hours of [5, -3]) {
      clock.wallTime = START + hours * HOUR + 5;
      await clock.advance('1s');
      expect(result.current).toBe(hours * HOUR);
    }
  });

  test('it follows server time that comes later', async () => {
    const { show, clock } = createStage();
    const Hours = () => (useNow('1h') - START) / HOUR;
    const { container } = show(<Hours />);
    show(<Hours />, { getWallTime: () => clock.wallTime - 2.5 * HOUR });
    await clock.advance('1s');
    expect(container.textContent).toBe('-3');
    await clock.advance('30m');
    expect(container.textContent).toBe('-2');
  });
});

describe('useTimeAgo', () => {
  test.each([
    [0, 'now'],
    [MINUTE - 1, 'now'],
    [1 - MINUTE, 'now'],
    [MINUTE, '1 minute ago'],
    [4 * MINUTE - 1, '3 minutes ago'],
    [1 - 3 * DAY, 'in 2 days'],
    [DAY, '1 day ago'],
    [13 * DAY, '1 week ago'],
    [60 * DAY, '2 months ago'],
    [365 * DAY, '1 year ago'],
  ])('%d ms ago reads %s', (age, text) => {
    expect(showing(() => useTimeAgo(START - age, { locale: 'en' })).result.current).toBe(text);
  });

  test('it renders exactly when the text changes, from before the date to after it', async () => {
    const { clock, log } = showing(() => useTimeAgo(new Date(START + 2.5 * MINUTE), { locale: 'en' }));
    await clock.advance('5m');
    expect(log).toEqual(['in 1 minute@30001', 'now@90001', '1 minute ago@210000', '2 minutes ago@270000']);
  });

  test('on the real clock a long feed changes on a beat, never early, and a short one does not wait for that', async () => {
    Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false });
    const beat = Math.ceil(Date.now() / 5000) * 5000 + 10_000;
    const changedAt: Record<string, number> = {};
    function Ago({ name, age = MINUTE + 4900 }: { name: string; age?: number }) {
      const text = useTimeAgo(beat - age, { locale: 'en' });
      useEffect(() => void (text !== 'now' && (changedAt[name] ??= Date.now())), [name, text]);
      return null;
    }
    render(
      <>
        <TimerProvider>
          <Ago name="short" />
        </TimerProvider>
        <TimerProvider>
          <Ago name="long" />
          {Array.from({ length: 100 }, (_, key) => (
            <Ago key={key} name="others" age={0} />
          ))}
        </TimerProvider>
      </>,
    );
    await expect.poll(() => changedAt.long, { timeout: 25_000 }).toBeGreaterThanOrEqual(beat);
    expect(changedAt.short).toBeGreaterThanOrEqual(beat - 4900);
    expect(changedAt.short).toBeLessThan(changedAt.long!);
  });

  test('after any time it reads as a new one would', async () => {
    const time = fc
      .tuple(
        fc.constantFrom(MINUTE, HOUR, DAY, 30 * DAY),
        fc.integer({ min: -30, max: 30 }),
        fc.integer({ min: -1, max: 1 }),
      )
      .map(([unit, count, nudge]) => unit * count + nudge);
    const property = fc.asyncProperty(time, fc.array(time, { maxLength: 4 }), async (date, moves) => {
      const clock = createTestClock({ wallTime: START });
      const Ago = () => <p>{useTimeAgo(START + date)}</p>;
      const page = (key: number) => (
        <TimerProvider clock={clock}>
          <Ago />
          <Ago key={key} />
        </TimerProvider>
      );
      const { container, rerender, unmount } = render(page(-1));
      for (const [key, move] of moves.entries()) {
        clock.wallTime = START + date + move;
        await clock.step(0);
        rerender(page(key));
        expect(container.firstChild!.textContent).toBe(container.lastChild!.textContent);
      }
      unmount();
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('it takes a new date or locale at once, and null', () => {
    const { result, update } = showing(([date, locale]: any) => useTimeAgo(date, { locale }), [START - HOUR, 'de']);
    const texts = [result.current];
    for (const props of [[START - HOUR, ['zz', 'fr']], [START + 2 * DAY, 'en_GB'], [null]]) {
      update(props);
      texts.push(result.current);
    }
    expect(texts).toEqual(['vor 1 Stunde', 'il y a 1 heure', 'in 2 days', '']);
  });

  test.each<[any, string]>([
    ['', '1 hour ago'],
    ['C', '1 hour ago'],
    ['de_DE.UTF-8', 'vor 1 Stunde'],
    ['de-DE, en;q=0.9, *;q=0.5', 'vor 1 Stunde'],
    ['de_DE_#Latn', 'vor 1 Stunde'],
    ['de-DE@posix', 'vor 1 Stunde'],
    [['de', undefined], 'vor 1 Stunde'],
  ])('epoch seconds in the locale %j give %j', (locale, text) => {
    const { result, errors } = showing(() => useTimeAgo(START / 1000 - 3600, { locale }));
    expect([result.current, errors]).toEqual([text, []]);
  });

  test.each([
    ['yesterday', 'en', '', 'date must be a valid Date'],
    [START, 'no such tag', '', 'locale must be a language tag'],
  ])('%j in %j is reported once', (date, locale, text, message) => {
    const { result, update, errors } = showing(() => useTimeAgo(date, { locale }));
    update();
    expect([result.current, errors]).toEqual([text, [expect.stringContaining(`useTimeAgo: ${message}`)]]);
  });
});

test.each([
  [START, '2 minutes ago, 0'],
  [undefined, `, ${-START}`],
])('with renderedAt %s the server shows %j, and hydration brings the present', (renderedAt, onServer) => {
  const Post = () =>
    `${useTimeAgo(START - 2 * MINUTE, { locale: 'en', renderedAt })}, ${useNow('1m', { renderedAt }) - START}`;
  const page = (
    <TimerProvider clock={createTestClock({ wallTime: START + MINUTE })}>
      <Post />
    </TimerProvider>
  );
  const container = document.createElement('div');
  container.innerHTML = renderToString(page);
  expect(container.textContent).toBe(onServer);
  render(page, { container, hydrate: true });
  expect(container.textContent).toBe('3 minutes ago, 60000');
});

describe('useSchedule', () => {
  function scheduling(when: any) {
    const stage = createStage();
    const useSubject = ({ when, ...options }: any) => useSchedule(stage.noter('call'), when, options);
    return { ...stage, ...stage.mount(useSubject, { when }) };
  }
  const each = (period: number) => (after: Date) => (Math.floor(+after / period) + 1) * period;

  test('an inline `when` starts nothing afresh, and one that gives another date is followed', async () => {
    const { clock, log, update, result, unmount } = scheduling(each(1000));
    await clock.advance(1500);
    update({ when: each(1000) });
    expect(result.current.elapsed).toBe(500);
    update({ when: { every: 400 } });
    await clock.advance(500);
    update({ when: null });
    await clock.advance(1000);
    update({ when: { every: 400 } });
    await clock.advance(200);
    unmount();
    await clock.advance(1000);
    expect(log).toEqual(['call@1000', 'call@1600', 'call@2000', 'call@3200']);
  });

  test('a cancel holds through renders, and a pause ends with one call for what it missed', async () => {
    const { clock, log, update, result } = scheduling({ every: '1s' });
    result.current.cancel();
    update({ when: { every: '1s' } });
    await clock.advance(1500);
    result.current.start();
    update({ when: { every: '1s' }, paused: true });
    await clock.advance(3000);
    update({ when: { every: '1s' } });
    await clock.advance(500);
    expect(log).toEqual(['call@4500', 'call@5000']);
  });

  test.each([[{ every: 'often' }], [() => 'soon']])(
    'a bad `when` is reported once, and a good one then starts it',
    async (when) => {
      const { update, errors, clock, log } = scheduling(when);
      for (let renders = 0; renders < 3; renders++) update({ when });
      await clock.advance('1s');
      expect([log, errors]).toEqual([[], [expect.stringMatching(/^useSchedule: .*when.* must be/)]]);
      update({ when: each(1000) });
      await clock.advance('1s');
      expect(log).toEqual(['call@2000']);
    },
  );
});

test("while the time is not known, the present goes on by the device's", async () => {
  const { mount, clock } = createStage({ getWallTime: () => null });
  const { result } = mount(() => [useNow('1m') - START, useTimeAgo(START, { locale: 'en' })]);
  await clock.advance('30m');
  expect(result.current).toEqual([30 * MINUTE, '30 minutes ago']);
});
