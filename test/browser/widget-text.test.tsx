import type { CSSProperties } from 'react';
import {
  BuffIcon,
  CooldownButton,
  createCooldown,
  TimerBar,
  TimerInspector,
  TimerRing,
  TimerSweep,
  TimerText,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { partOf, startTimer } from './support/widgets.ts';

const HOUR = 3_600_000;

function textWidth(element: Element): number {
  const range = document.createRange();
  range.selectNode(document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode()!);
  return range.getBoundingClientRect().width;
}

const fontSizeOf = (element: Element) => parseFloat(getComputedStyle(element).fontSize);

describe('a long time', () => {
  test.each([
    [48, 9],
    [120, 9],
    [120, 20],
  ])('fits inside a ring of %i px with a stroke of %i', async (size, stroke) => {
    const { timer } = startTimer(72 * HOUR);
    const style = { '--tickloom-size': `${size}px`, '--tickloom-ring-width': stroke } as CSSProperties;
    const { container } = mount(
      <>
        <TimerRing timer={timer} style={style}>
          <TimerText timer={timer} />
        </TimerRing>
        <TimerRing timer={timer} style={style}>
          72:00:00
        </TimerRing>
      </>,
    );
    await passFrames(2);
    const hole = (size * (90 - stroke)) / 100;
    for (const ring of container.children) {
      expect(textWidth(ring)).toBeLessThan(hole);
      expect(textWidth(ring)).toBeGreaterThan(hole / 2);
    }
  });

  test('fits a sweep, a buff icon and a button', async () => {
    const { timer, scheduler } = startTimer(72 * HOUR);
    const cooldown = createCooldown(scheduler, 72 * HOUR);
    cooldown.trigger();
    const { container } = mount(
      <>
        <TimerSweep timer={timer}>
          <TimerText timer={timer} />
        </TimerSweep>
        <BuffIcon timer={timer} format="clock" />
        <CooldownButton cooldown={cooldown} format="clock" />
      </>,
    );
    await passFrames(2);
    expect([...container.children].map((tile) => [tile.textContent, textWidth(tile) < 48])).toEqual(
      Array(3).fill(['72:00:00', true]),
    );
  });

  test('has its full size again once it is short', async () => {
    const { timer, clock } = startTimer(HOUR);
    const { find } = mount(
      <TimerRing timer={timer}>
        <TimerText timer={timer} />
      </TimerRing>,
    );
    await passFrames(2);
    expect(fontSizeOf(find('.tickloom-text'))).toBeLessThan(10);
    clock.step(HOUR - 18_000);
    expect(fontSizeOf(find('.tickloom-text'))).toBeCloseTo(12.96, 1);
  });

  test.each([
    ['a font size of the user’s', { fontSize: 20 }, 20],
    ['its size in a ring with room for it', { width: 200, height: 200 }, 12.96],
  ])('keeps %s', async (_what, style, fontSize) => {
    const { timer } = startTimer(72 * HOUR);
    const { container } = mount(
      <TimerRing timer={timer} style={style}>
        <TimerText timer={timer} />
      </TimerRing>,
    );
    await passFrames(2);
    expect(fontSizeOf(partOf(container, 'label'))).toBeCloseTo(fontSize, 1);
  });
});

test("a button's label gives way to the time left, and to nothing else", () => {
  const { clock, scheduler } = startTimer(0);
  const { find } = mount(<CooldownButton cooldown={createCooldown(scheduler, '2s')}>Dash</CooldownButton>);
  const isLabelShown = () => getComputedStyle(find('button')).webkitTextFillColor !== 'rgba(0, 0, 0, 0)';
  const shown = [isLabelShown(), (find('button').click(), isLabelShown()), (clock.step(2000), isLabelShown())];
  expect(shown).toEqual([true, false, true]);
});

test('the hidden attribute hides every widget', () => {
  const { timer } = startTimer(1000);
  const { container } = mount(
    <>
      {[TimerRing, TimerBar, TimerSweep, TimerText, BuffIcon].map((Widget, key) => (
        <Widget key={key} timer={timer} hidden />
      ))}
      <CooldownButton cooldown={null} hidden />
      <TimerInspector hidden />
    </>,
  );
  expect([...container.children].map((widget) => getComputedStyle(widget).display)).toEqual(Array(7).fill('none'));
});
