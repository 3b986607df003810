import { useRef } from 'react';
import { CooldownButton, createCooldown, TimerBar, TimerProvider, useScopeAnimations } from 'tickloom';
import { expect, test } from 'vitest';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { partOf, startTimer } from './support/widgets.ts';

const sized = (size: number) => ({ '--tickloom-size': `${size}px` }) as object;

test('a button with a sprite is square', () => {
  const { find } = mount(
    <CooldownButton cooldown={createCooldown(startTimer(0).scheduler, 100)} style={sized(64)} aria-label="Dash">
      <div style={{ width: 64, height: 64 }} />
    </CooldownButton>,
  );
  expect([find('button').offsetWidth, find('button').offsetHeight]).toEqual([64, 64]);
});

test.each([32, 48, 96])('at %d px, captions fit their tile, and text is clear of the corners of a bar', (size) => {
  const { scheduler, timer } = startTimer(1000);
  const { container, find } = mount(
    <div style={sized(size)}>
      {['BracketLeft', 'Ctrl+Shift+1', 'PageDown', 'Ctrl+Shift+F12'].map((hotkey) => (
        <CooldownButton key={hotkey} cooldown={createCooldown(scheduler, 100)} hotkey={hotkey}>
          <svg />
        </CooldownButton>
      ))}
      <TimerBar timer={timer}>
        <b>Fireball</b>
      </TimerBar>
    </div>,
  );
  for (const button of container.querySelectorAll('button')) {
    const caption = partOf(button, 'hotkey');
    expect(caption.scrollWidth).toBeLessThanOrEqual(caption.clientWidth + 1);
    expect(caption.getBoundingClientRect().right).toBeLessThanOrEqual(button.getBoundingClientRect().right);
  }
  expect(find('b').offsetLeft).toBeGreaterThanOrEqual(0.15 * size);
});

test("a bar's fill keeps its whole width, so that a texture is cropped", () => {
  const { clock, timer } = startTimer(1000);
  const { find } = mount(<TimerBar timer={timer} style={{ width: 200 }} />);
  clock.step(750);
  const fill = find('[data-part=fill]');
  const { left, top, width } = fill.getBoundingClientRect();
  expect([width, ...[25, 100].map((x) => document.elementsFromPoint(left + x, top + 4).includes(fill))]).toEqual([
    200,
    true,
    false,
  ]);
});

test('an animation that is in its delay waits through a pause', async () => {
  const { scheduler } = startTimer(0);
  function Stage() {
    const element = useRef<HTMLDivElement>(null);
    useScopeAnimations(element);
    return <div ref={element} id="stage" style={{ height: 20, background: 'red' }} />;
  }
  const { find } = mount(
    <TimerProvider scheduler={scheduler}>
      <Stage />
    </TimerProvider>,
  );
  await passFrames(2);
  const animation = find('#stage').animate({ opacity: [0.5, 0] }, { delay: 1500, duration: 1e6 });
  await animation.ready;
  scheduler.pause();
  const time = Number(animation.currentTime);
  await new Promise((resolve) => setTimeout(resolve, 1800));
  await passFrames(2);
  expect([Math.abs(Number(animation.currentTime) - time) < 100, getComputedStyle(find('#stage')).opacity]).toEqual([
    true,
    '1',
  ]);
  scheduler.resume();
  await expect.poll(() => getComputedStyle(find('#stage')).opacity).not.toBe('1');
});
