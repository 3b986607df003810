import { Profiler, useRef } from 'react';
import {
  BuffIcon,
  CooldownButton,
  createCooldown,
  TimerBar,
  TimerRing,
  TimerSweep,
  TimerText,
  useTimeout,
  useTimerPaint,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { partOf, shareCovered, startTimer, watchWrites } from './support/widgets.ts';

const progressOf = (widget: Element) => Number(getComputedStyle(widget).getPropertyValue('--tickloom-progress'));

test('200 running rings cause no React commit', async () => {
  let commits = 0;
  const Ring = () => <TimerRing timer={useTimeout(() => {}, '2m')} />;
  const { container } = mount(
    <Profiler id="rings" onRender={() => commits++}>
      {Array.from({ length: 200 }, (_, index) => (
        <Ring key={index} />
      ))}
    </Profiler>,
  );
  const rings = [...container.children];
  expect([rings.length, commits]).toEqual([200, 1]);
  const before = Math.max(...rings.map(progressOf));
  await passFrames(10);
  await expect.poll(() => Math.min(...rings.map(progressOf))).toBeGreaterThan(before + 0.01);
  expect(commits).toBe(1);
});

test.each([24, 96])('a slow ring of %i px is written to once for each pixel that it moves', async (size) => {
  const { clock, timer } = startTimer(60_000);
  const { container } = mount(<TimerRing timer={timer} style={{ width: size, height: size }} />);
  // Its size is measured in a real frame.
  await passFrames(2);
  const wasWritten = watchWrites(container);
  const framesWritten = Array.from({ length: 600 }, () => (clock.step(), wasWritten())).filter(Boolean).length;
  const pixelsMoved = 0.9 * Math.PI * size * devicePixelRatio * timer.progress;
  expect(Math.abs(framesWritten - pixelsMoved)).toBeLessThan(2);
});

describe('the stylesheet draws progress', () => {
  const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
  const dashOffset = (widget: Element) => {
    const arc = partOf(widget, 'arc') as SVGPathElement;
    return parseFloat(getComputedStyle(arc).strokeDashoffset) / arc.getTotalLength();
  };
  const shadeTurns = (widget: Element) => {
    const [, angle, unit] = /([\d.]+)(deg|turn)/.exec(getComputedStyle(partOf(widget, 'shade')).backgroundImage)!;
    return Number(angle) / (unit === 'deg' ? 360 : 1);
  };

  test.each([
    ['a draining ring', TimerRing, {}, (widget: Element) => -dashOffset(widget)],
    ['a filling ring', TimerRing, { direction: 'fill' }, (widget: Element) => 1 - dashOffset(widget)],
    ['a draining bar', TimerBar, {}, (widget: Element) => 1 - shareCovered(widget, 'fill')],
    ['a filling bar', TimerBar, { direction: 'fill' }, (widget: Element) => shareCovered(widget, 'fill')],
    ['a sweep', TimerSweep, {}, shadeTurns],
    ['a buff icon', BuffIcon, {}, shadeTurns],
  ] as const)('of %s', (_name, Widget, props, readDrawn) => {
    const { clock, timer } = startTimer(4000);
    const { container } = mount(<Widget timer={timer} {...props} />);
    for (const progress of QUARTERS) {
      expect(readDrawn(container.firstElementChild!)).toBeCloseTo(progress, 2);
      clock.step(1000);
    }
  });

  test('of a cooldown button', () => {
    const { clock, scheduler } = startTimer(0);
    const { find } = mount(<CooldownButton cooldown={createCooldown(scheduler, 4000)} />);
    find('button').click();
    for (const progress of QUARTERS) {
      expect(shadeTurns(find('button'))).toBeCloseTo(progress, 2);
      clock.step(1000);
    }
  });
});

describe('the user’s CSS', () => {
  test('wins with the weakest of selectors, and no !important', () => {
    const { timer } = startTimer(1000);
    const { find } = mount(
      <>
        <style>{'path { stroke: rgb(1, 2, 3) } span { width: 70px } button { cursor: help }'}</style>
        <TimerRing timer={timer} />
        <CooldownButton cooldown={null} />
      </>,
    );
    expect(getComputedStyle(find('[data-part="arc"]')).stroke).toBe('rgb(1, 2, 3)');
    expect(find('.tickloom-ring').offsetWidth).toBe(70);
    expect(getComputedStyle(find('button')).cursor).toBe('help');
  });

  test('themes widgets through variables on any ancestor', () => {
    const { timer } = startTimer(1000);
    const { container, find } = mount(<TimerRing timer={timer} />);
    expect(find('.tickloom-ring').offsetWidth).toBe(48);
    container.style.cssText = '--tickloom-size: 96px; --tickloom-accent: rgb(4, 5, 6)';
    expect(find('.tickloom-ring').offsetWidth).toBe(96);
    expect(getComputedStyle(find('[data-part="arc"]')).stroke).toBe('rgb(4, 5, 6)');
  });

  test('chooses light or dark through color-scheme', () => {
    const { container, find } = mount(<TimerRing timer={startTimer(1000).timer} />);
    const strokes = ['light', 'dark'].map((scheme) => {
      container.style.colorScheme = scheme;
      return getComputedStyle(find('[data-part="arc"]')).stroke;
    });
    expect(strokes).toEqual([expect.stringMatching(/^(rgb|color)\(/), expect.stringMatching(/^(rgb|color)\(/)]);
    expect(strokes[0]).not.toBe(strokes[1]);
  });
});

test('digits do not jitter, even where the page asks for proportional ones', () => {
  const { clock, scheduler, timer } = startTimer(59_000);
  const { container, find } = mount(
    <>
      <TimerText timer={timer} />
      <BuffIcon timer={timer} />
      <CooldownButton cooldown={createCooldown(scheduler, 59_000)}>Dash</CooldownButton>
    </>,
  );
  container.style.fontVariantNumeric = 'proportional-nums';
  find('button').click();
  const widgets = [...container.children];
  const texts = new Set<string | null>();
  const widths = new Set<string>();
  while (timer.status === 'running') {
    texts.add(find('.tickloom-text').textContent);
    widths.add(widgets.map((widget) => widget.getBoundingClientRect().width.toFixed(1)).join());
    clock.step(1000);
  }
  expect([texts.size, ...widths]).toEqual([59, expect.any(String)]);
  // Many system fonts have digits of one width anyway, so the rule itself is checked too.
  expect(widgets.map((widget) => getComputedStyle(widget).fontVariantNumeric)).toEqual(Array(3).fill('tabular-nums'));
});

test('a skin reads the progress on the part, or on the root once it has put it there', () => {
  const { clock, timer } = startTimer(1000);
  function Skinned() {
    const ref = useRef<HTMLSpanElement>(null);
    useTimerPaint(timer, ({ progress }) => ref.current?.style.setProperty('--tickloom-progress', `${progress}`));
    return <TimerBar ref={ref} timer={timer} />;
  }
  const bar = mount(<Skinned />).container.firstElementChild!;
  clock.step(500);
  expect([progressOf(bar), progressOf(partOf(bar, 'fill'))]).toEqual([0.5, 0.5]);
});
