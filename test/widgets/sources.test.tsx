import { screen } from '@testing-library/react';
import { BuffIcon, createBuff, createScheduler, TimerBar, TimerText } from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

const look = () => {
  const bar = screen.getByRole('progressbar');
  return `${bar.dataset.status} ${bar.getAttribute('aria-valuenow')} ${bar.textContent}`;
};
const between = (from: any, until: any) => (
  <TimerBar timer={{ from, until }}>
    <TimerText timer={{ from, until }} />
  </TimerBar>
);

test('two dates are drawn on the wall time, whatever is paused, and leave no timer', async () => {
  const { show, clock, scheduler, errors } = createStage({ paused: true });
  const seen = [];
  for (const until of [START + 6000, new Date(START + 6000), START / 1000 + 20]) {
    show(between(START - 4000, until));
    await clock.advance(1000);
    seen.push(look());
  }
  await clock.advance('1m');
  expect([...seen, look()]).toEqual(['running 50 0:05', 'running 58 0:04', 'running 29 0:17', 'done 100 0:00']);
  expect([scheduler().size, errors]).toEqual([0, []]);
});

test('they stand at their start until the wall time is known', async () => {
  let lead: number | null = null;
  const { show, clock } = createStage({ getWallTime: (): number | null => lead && clock.wallTime + lead });
  show(between(START - 60_000, START - 50_000));
  const before = look();
  lead = -56_000;
  await clock.advance(1000);
  expect([before, look()]).toEqual(['running 0 0:10', 'running 50 0:05']);
});

test('dates in the wrong order are reported once', () => {
  const { show, errors } = createStage();
  for (let render = 0; render < 2; render++) show(<TimerBar timer={{ from: START + 1, until: START }} />);
  expect(errors).toEqual([expect.stringContaining('TimerBar: timer.from must be no later than `until`')]);
});

test('text with span="run" counts down all the periods', async () => {
  const { show, clock } = createStage();
  const timer = createScheduler({ clock }).repeat(() => {}, '2s', { times: 3, autoStart: false });
  show(<TimerText timer={timer} span="run" announceAt={['1s']} />);
  const seen = [screen.getByRole('timer').textContent];
  timer.start();
  for (const time of [2000, 1000, 2000, 1000]) {
    await clock.advance(time);
    seen.push(screen.getByRole('timer').textContent + screen.getByRole('status').textContent);
  }
  expect(seen).toEqual(['0:06', '0:04', '0:03', '0:011 second left', '0:001 second left']);
});

test('a buff that was never applied, or was removed, is off', () => {
  const { show, clock } = createStage();
  const buff = createBuff(createScheduler({ clock }), Infinity);
  const icon = show(<BuffIcon timer={buff} />).getByRole('group');
  const shade = icon.querySelector<HTMLElement>('[data-part=shade]')!;
  const seen = [() => {}, () => buff.apply(), () => buff.remove()].map((change) => {
    change();
    return [icon.hasAttribute('data-_off'), shade.style.getPropertyValue('--tickloom-progress'), icon.textContent];
  });
  expect(seen).toEqual([
    [true, '1', ''],
    [false, '0', ''],
    [true, '1', ''],
  ]);
});

test('and a bar of it is empty, with no text', () => {
  const { show, clock } = createStage();
  const buff = createBuff(createScheduler({ clock }), '10s');
  const bar = show(
    <TimerBar timer={buff}>
      <TimerText timer={buff} />
    </TimerBar>,
  ).getByRole('progressbar');
  const fill = bar.querySelector<HTMLElement>('[data-part=fill]')!;
  const seen = [() => {}, () => buff.apply(), () => buff.remove()].map((change) => {
    change();
    return `${fill.style.getPropertyValue('--tickloom-progress')} ${bar.textContent}`;
  });
  expect(seen).toEqual(['1 ', '0 0:10', '1 ']);
});

test("dates that are over by a fast device's clock go on when the provider is given the true time", async () => {
  const { show, clock } = createStage();
  const bar = between(START - 5000, START + 5000);
  clock.wallTime += 60_000;
  show(bar);
  const before = look();
  show(bar, { getWallTime: () => clock.wallTime - 60_000 });
  await clock.advance(1000);
  expect([before, look()]).toEqual(['done 100 0:00', 'running 58 0:04']);
});
