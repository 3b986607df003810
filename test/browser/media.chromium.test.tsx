import { BuffIcon, CooldownButton, createCooldown, TimerBar, TimerRing, TimerSweep } from 'tickloom';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { partOf, shareCovered, startTimer, watchWrites } from './support/widgets.ts';

async function emulate(name: string, value: string): Promise<void> {
  await cdp().send('Emulation.setEmulatedMedia', { features: [{ name, value }] });
  onTestFinished(async () => void (await cdp().send('Emulation.setEmulatedMedia', { features: [] })));
  await expect.poll(() => matchMedia(`(${name}: ${value})`).matches).toBe(true);
}

describe.each([
  { motion: 'no-preference', moves: 300, animations: 2 },
  { motion: 'reduce', moves: 5, animations: 0 },
])('with prefers-reduced-motion: $motion', ({ motion, moves, animations }) => {
  test(`a bar moves ${moves} times in the 300 frames of its 5 seconds`, async () => {
    await emulate('prefers-reduced-motion', motion);
    const { clock, timer } = startTimer(5000);
    const { container } = mount(<TimerBar timer={timer} />);
    await passFrames(2);
    const wasWritten = watchWrites(container);
    expect(Array.from({ length: 300 }, () => (clock.step(), wasWritten())).filter(Boolean)).toHaveLength(moves);
  });

  test(`a warning and a button that turns ready start ${animations} animations`, async () => {
    await emulate('prefers-reduced-motion', motion);
    const { clock, scheduler, timer } = startTimer(2000);
    const { container, find } = mount(
      <>
        <BuffIcon timer={timer} />
        <CooldownButton cooldown={createCooldown(scheduler, 1000)} />
      </>,
    );
    find('button').click();
    clock.step(1000);
    expect(container.querySelectorAll('[data-warning], [data-flash]')).toHaveLength(2);
    expect(container.getAnimations({ subtree: true })).toHaveLength(animations);
  });
});

describe('with forced colours', () => {
  function highlight(): string {
    const { find } = mount(<i style={{ color: 'Highlight', forcedColorAdjust: 'none' }} />);
    return getComputedStyle(find('i')).color;
  }

  async function mountAQuarterIn(Widget: typeof TimerBar | typeof BuffIcon): Promise<Element> {
    await emulate('forced-colors', 'active');
    const { clock, timer } = startTimer(4000);
    const { container } = mount(<Widget timer={timer} />);
    clock.step(1000);
    return container.firstElementChild!;
  }

  test('a bar draws the time left in the system’s highlight colour', async () => {
    const bar = await mountAQuarterIn(TimerBar);
    expect(getComputedStyle(partOf(bar, 'fill')).backgroundColor).toBe(highlight());
    expect(shareCovered(bar, 'fill')).toBeCloseTo(0.75, 2);
  });

  test.each([
    ['a sweep', TimerSweep],
    ['a buff icon', BuffIcon],
  ] as const)('%s draws the time left as a strip of the highlight colour', async (_name, Widget) => {
    const tile = await mountAQuarterIn(Widget);
    expect(getComputedStyle(partOf(tile, 'shade')).backgroundImage).toContain(`${highlight()} 75%`);
    expect(shareCovered(tile, 'shade')).toBeCloseTo(1, 2);
  });

  test('a ring’s arc takes the highlight colour, and its track does not', async () => {
    await emulate('forced-colors', 'active');
    const { container } = mount(<TimerRing timer={startTimer(4000).timer} />);
    expect(getComputedStyle(partOf(container, 'arc')).stroke).toBe(highlight());
    expect(getComputedStyle(partOf(container, 'track')).stroke).not.toBe(highlight());
  });

  test('a button that waits differs from a ready one by more than colour', async () => {
    await emulate('forced-colors', 'active');
    const { find } = mount(<CooldownButton cooldown={createCooldown(startTimer(0).scheduler, 1000)} />);
    expect(getComputedStyle(find('button')).borderTopStyle).toBe('solid');
    find('button').click();
    expect(getComputedStyle(find('button')).borderTopStyle).toBe('dashed');
  });
});
