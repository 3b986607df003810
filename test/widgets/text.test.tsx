import { act, screen } from '@testing-library/react';
import {
  BuffIcon,
  CooldownButton,
  createCooldown,
  createScheduler,
  type Timed,
  TimerText,
  type TimerTextProps,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

function showing<Source extends Timed>(make: (scheduler: any) => Source, props?: Partial<TimerTextProps>) {
  const stage = createStage();
  const timer: any = make(
    createScheduler({ clock: stage.clock, onError: (error: any) => stage.errors.push(error.message) }),
  );
  stage.show(<TimerText timer={timer} {...props} />);
  return { ...stage, timer, text: () => screen.getByRole('timer').textContent };
}

const timeout = (delay: any) => (scheduler: any) => scheduler.timeout(() => {}, delay);

test.each([
  [0, '0:00', '0'],
  [2301, '0:03', '2.4'],
  [9950, '0:10', '10'],
  [45_000, '0:45', '45'],
  [59_001, '1:00', '60'],
  [90_000, '1:30', '90'],
  [119_001, '2:00', '2m'],
  [3_660_000, '1:01:00', '61m'],
  [7_200_000, '2:00:00', '2h'],
  [90_000_000, '25:00:00', '25h'],
  [172_800_000, '48:00:00', '2d'],
])('%d ms reads %s, or compactly %s', (delay, clock, compact) => {
  const { show, timer, text } = showing(timeout(delay));
  expect(text()).toBe(clock);
  show(<TimerText timer={timer} format="compact" />);
  expect(text()).toBe(compact);
});

test('compact text changes exactly when it should, across its units', async () => {
  const { clock, text } = showing(timeout(121_000), {
    format: 'compact',
    words: { minutes: ' Min', decimalPoint: ',' },
  });
  const seen = [];
  for (const ms of [999, 1, 999, 1, 109_099, 1]) seen.push((await clock.advance(ms), text()));
  expect(seen).toEqual(['3 Min', '2 Min', '2 Min', '119', '10', '9,9']);
});

test('an endless timer shows its time so far, and a frame timer its frames', async () => {
  const { clock, show, text } = showing(timeout(Infinity));
  await clock.advance(2999);
  expect(text()).toBe('0:02');
  show(<TimerText timer={createScheduler({ clock }).frames(() => {}, 40)} />);
  await clock.step();
  expect(text()).toBe('39');
});

test("a format's result stays text", () => {
  const { text } = showing(timeout(5), { format: (remaining) => `<b>${remaining}</b>` });
  expect([text(), screen.getByRole('timer').children.length]).toEqual(['<b>5</b>', 0]);
});

test('a bad format is reported, and the default stands in', () => {
  const { text, errors } = showing(timeout(5000), { format: 'wordy' as any });
  expect([text(), errors]).toEqual(['0:05', [expect.stringMatching(/^TimerText: format .* got "wordy"/)]]);
});

describe('screen readers', () => {
  function listening(make: (scheduler: any) => Timed, props: Partial<TimerTextProps>) {
    const shown = showing(make, props);
    const region = screen.getByRole('status');
    new MutationObserver(() => shown.note(region.textContent)).observe(region, { childList: true });
    return shown;
  }

  test('without announceAt there is no live region', () => {
    showing(timeout(5));
    expect(document.querySelector('[aria-live], [role=status]')).toBeNull();
  });

  test('each mark is announced once', async () => {
    const { clock, log } = listening(timeout('30s'), { announceAt: ['10s', '5s', 0] });
    await clock.advance('40s');
    expect(log).toEqual(['10 seconds left@20000', '5 seconds left@25000', 'Time is up@30000']);
  });

  test('a gap announces only the last mark passed, a cancel none, and a restart arms them again', async () => {
    const { clock, log, timer } = listening(timeout('30s'), {
      announceAt: ['10s', '5s', 0],
      words: { announcement: String },
    });
    await clock.step('27s');
    await act(async () => timer.cancel());
    await act(async () => timer.restart());
    await clock.advance('21s');
    expect(log).toEqual(['5000@27000', '10000@47000']);
  });

  test("a repeat's end is announced each period", async () => {
    const { clock, log } = listening((scheduler) => scheduler.repeat(() => {}, 100), { announceAt: [0] });
    await clock.advance(250);
    expect(log).toEqual(['Time is up@100', 'Time is up@200']);
  });
});

describe('in words', () => {
  const DAY = 86_400_000;

  test.each([
    ['3d 4h', 'long', 'en', '3 days, 4 hours'],
    ['3d 3h 1s', 'short', 'en', '3 days, 4 hr'],
    ['3d 4h', 'narrow', 'en', '3d 4h'],
    ['2h', 'long', 'de', '2 Stunden'],
    ['5m 2s', 'long', 'ru', '5 минут 2 секунды'],
    ['59m 59.5s', 'long', 'en_US', '1 hour'],
    [0, 'long', 'en', '0 seconds'],
    ['1h 2m 5s', 'clock', 'ar-EG', '١:٠٢:٠٥'],
    [2400, 'compact', 'de', '2,4'],
    ['2m', 'compact', 'ru', '2 мин'],
  ] as const)('%s, as %s in %s, reads %s', (delay, format, locale, expected) => {
    expect(showing(timeout(delay), { format, locale }).text()!.replace(/\s/g, ' ')).toBe(expected);
  });

  test('it changes exactly when its smaller unit does, and when the units change', async () => {
    const { clock, text } = showing(timeout(DAY + 3_600_000), { format: 'narrow', locale: 'en' });
    const texts = [text()];
    for (const step of [3_599_999, 1, 59_999, 1, DAY - 3_660_000, 999, 1, 3_540_000]) {
      await clock.advance(step);
      texts.push(text());
    }
    expect(texts).toEqual(['1d 1h', '1d 1h', '1d', '1d', '23h 59m', '1h', '1h', '59m 59s', '59s']);
  });

  test('words of the user’s win over the locale’s', () => {
    expect(showing(timeout('2m'), { format: 'compact', locale: 'ar-EG', words: { minutes: '′' } }).text()).toBe('٢′');
  });

  test('announcements are in the locale', async () => {
    const { clock } = showing(timeout('11s'), { locale: 'de', announceAt: ['10s'] });
    await clock.advance('1s');
    expect(screen.getByRole('status').textContent).toBe('in 10 Sekunden');
  });

  test('tiles write their time, stacks and charges in the locale', () => {
    const { show, clock } = createStage();
    const scheduler = createScheduler({ clock });
    const cooldown = createCooldown(scheduler, '45s', { maxCharges: 3 });
    cooldown.trigger();
    const { container } = show(
      <>
        <BuffIcon timer={cooldown} stacks={4} locale="ar-EG" />
        <CooldownButton cooldown={cooldown} locale="ar-EG" resolution="10s" />
      </>,
    );
    const parts = container.querySelectorAll('[data-part=time], [data-part=stacks], [data-part=charges]');
    expect([...parts].map((part) => part.textContent)).toEqual(['٤٥', '٤', '٥٠', '٢']);
  });

  test.each([
    [{ locale: 'not a tag' }, /^TimerText: locale must be a language tag .* got "not a tag"/],
    [{ resolution: 0 }, /^TimerText: resolution must be longer than 0/],
  ])('%j is reported once, and the time is still shown', (props, message) => {
    const { text, errors } = showing(timeout(5000), props);
    expect([text(), errors]).toEqual(['0:05', [expect.stringMatching(message)]]);
  });
});

test('with a resolution, a format function is called once for each, with the time rounded up', async () => {
  const given: number[] = [];
  const { clock } = showing(timeout(2500), { resolution: '1s', format: (time) => String(given.push(time)) });
  given.length = 0;
  await clock.advance(2400);
  expect(given).toEqual([2000, 1000]);
});
