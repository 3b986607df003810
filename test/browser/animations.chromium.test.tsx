import { type ReactNode, useRef } from 'react';
import {
  BuffIcon,
  CooldownButton,
  createBuff,
  createCooldown,
  type Scheduler,
  TimerProvider,
  useScopeAnimations,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { createTestScheduler } from './support/scheduler.ts';
import { startTimer } from './support/widgets.ts';

const STYLES = `
  @keyframes fade { to { opacity: 0 } }
  .box { width: 20px; height: 20px; transition: translate 1000s linear }
  .fading { animation: fade 1000s linear }
  .moved { translate: 100px }
`;

function Animated({ children }: { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  useScopeAnimations(element);
  return <div ref={element}>{children}</div>;
}

function stage(scope: Scheduler, children: ReactNode) {
  return (
    <TimerProvider scheduler={scope}>
      <style>{STYLES}</style>
      <Animated>{children}</Animated>
    </TimerProvider>
  );
}

const box = (id = 'box') => <div id={id} className="box" />;

const STARTS = {
  'a CSS animation': (element: Element) => element.classList.add('fading'),
  'a transition': (element: Element) => element.classList.add('moved'),
  'a Web Animation': (element: Element) => void element.animate({ rotate: '1turn' }, 1e6),
};

function start(element: Element, kind: keyof typeof STARTS = 'a Web Animation'): Animation {
  // A transition needs a style to start from.
  element.getBoundingClientRect();
  STARTS[kind](element);
  return element.getAnimations()[0]!;
}

/** How fast an animation moves beside the document's own time line, so it is the same at any frame rate. */
async function speedOf(animation: Animation): Promise<number> {
  await passFrames(3);
  await animation.ready;
  await passFrames(1);
  const read = () => [Number(animation.currentTime), Number(document.timeline.currentTime)] as const;
  const [from, since] = read();
  await passFrames(6);
  const [to, until] = read();
  return Math.round((20 * (to - from)) / (until - since)) / 20;
}

describe.each(Object.keys(STARTS) as (keyof typeof STARTS)[])('useScopeAnimations and %s', (kind) => {
  test('it follows scale and pause, and goes on from where it stood', async () => {
    const scope = createTestScheduler();
    const animation = start(mount(stage(scope, box())).find('#box'), kind);
    expect(await speedOf(animation)).toBe(1);
    scope.timeScale = 0.5;
    expect(await speedOf(animation)).toBe(0.5);
    scope.pause();
    expect(await speedOf(animation)).toBe(0);
    const stoodAt = Number(animation.currentTime);
    expect(stoodAt).toBeGreaterThan(0);
    scope.resume();
    expect(animation.currentTime).toBeCloseTo(stoodAt, 0);
    expect(await speedOf(animation)).toBe(0.5);
    scope.timeScale = 1;
    expect(await speedOf(animation)).toBe(1);
  });

  test('one that starts during a pause waits for its end', async () => {
    const scope = createTestScheduler();
    const { find } = mount(stage(scope, box()));
    scope.pause();
    await passFrames(3);
    const animation = start(find('#box'), kind);
    expect(await speedOf(animation)).toBe(0);
    scope.resume();
    expect(await speedOf(animation)).toBe(1);
  });

  test('one that starts under the scale of an outer scope takes it', async () => {
    const outer = createTestScheduler();
    const { find } = mount(stage(outer.scope({ timeScale: 0.5 }), box()));
    outer.timeScale = 4;
    await passFrames(3);
    expect(await speedOf(start(find('#box'), kind))).toBe(2);
  });

  test('it has its own speed again once the hook has unmounted', async () => {
    const scope = createTestScheduler();
    const { find } = mount(
      <>
        <style>{STYLES}</style>
        {box()}
      </>,
    );
    const ref = { current: find('#box') };
    function Follower() {
      useScopeAnimations(ref);
      return null;
    }
    const animation = start(ref.current, kind);
    scope.pause();
    const { unmount } = mount(stage(scope, <Follower />));
    expect(await speedOf(animation)).toBe(0);
    unmount();
    expect(await speedOf(animation)).toBe(1);
    scope.resume();
    scope.timeScale = 2;
    expect(await speedOf(animation)).toBe(1);
  });
});

describe('useScopeAnimations', () => {
  test('keeps the rate and the pause that the owner of an animation gave it', async () => {
    const scope = createTestScheduler();
    const animation = start(mount(stage(scope, box())).find('#box'));
    animation.playbackRate = 3;
    scope.timeScale = 0.5;
    expect(await speedOf(animation)).toBe(1.5);
    scope.pause();
    await passFrames(3);
    animation.pause();
    scope.resume();
    scope.timeScale = 1;
    expect(await speedOf(animation)).toBe(0);
    animation.play();
    expect(await speedOf(animation)).toBe(3);
  });

  test('does not play again an animation that has finished', async () => {
    const scope = createTestScheduler();
    const element = mount(stage(scope, box())).find('#box');
    const animation = element.animate({ opacity: 0 }, { duration: 1e6, fill: 'forwards' });
    let finishes = 0;
    animation.onfinish = () => finishes++;
    animation.finish();
    await passFrames(3);
    scope.pause();
    await passFrames(3);
    scope.resume();
    await passFrames(3);
    expect([finishes, animation.playState]).toEqual([1, 'finished']);
  });

  test('leaves an animation to the nearest hook', async () => {
    const [world, menu] = [createTestScheduler(), createTestScheduler()];
    const { find } = mount(
      stage(
        world,
        <>
          {box('outer')}
          {stage(menu, box('inner'))}
        </>,
      ),
    );
    const animations = [start(find('#outer')), start(find('#inner'))];
    const speeds = () => Promise.all(animations.map(speedOf));
    world.pause();
    expect(await speeds()).toEqual([0, 1]);
    menu.timeScale = 2;
    expect(await speeds()).toEqual([0, 2]);
    world.resume();
    expect(await speeds()).toEqual([1, 2]);
  });
});

describe.each([
  { where: 'on its own', wrap: (_: Scheduler, widget: ReactNode) => widget },
  { where: 'inside useScopeAnimations', wrap: stage },
])('a widget $where', ({ wrap }) => {
  test("a buff icon's pulse follows its scope", async () => {
    const scope = createTestScheduler();
    const buff = createBuff(scope, '1h');
    scope.timeScale = 0.5;
    const { container } = mount(wrap(scope, <BuffIcon timer={buff} warnAt="2h" />));
    buff.apply();
    await expect.poll(() => container.getAnimations({ subtree: true })).toHaveLength(1);
    const pulse = container.getAnimations({ subtree: true })[0]!;
    expect(await speedOf(pulse)).toBe(0.5);
    scope.pause();
    expect(await speedOf(pulse)).toBe(0);
    scope.resume();
    expect(await speedOf(pulse)).toBe(0.5);
    scope.timeScale = 1;
    expect(await speedOf(pulse)).toBe(1);
  });

  test('a pulse follows its scope after the icon was hidden, or moved', async () => {
    const scope = createTestScheduler();
    const buff = createBuff(scope, '1h');
    buff.apply();
    scope.timeScale = 0;
    const icon = <BuffIcon timer={buff} warnAt="2h" />;
    const { container } = mount(wrap(scope, <p hidden>{icon}</p>));
    const box = container.querySelector('p')!;
    for (const show of [() => (box.hidden = false), () => box.append(box.firstChild!)]) {
      await passFrames(2);
      show();
      await expect.poll(() => box.getAnimations({ subtree: true })[0]?.playbackRate).toBe(0);
    }
  });

  test("each of a button's flashes follows its scope", async () => {
    const { clock, scheduler } = startTimer(0);
    const cooldown = createCooldown(scheduler, 100);
    const { container } = mount(wrap(scheduler, <CooldownButton cooldown={cooldown} />));
    // Slow enough that the flash outlasts the test.
    scheduler.timeScale = 0.01;
    for (let flashes = 0; flashes < 2; flashes++) {
      cooldown.trigger();
      clock.step();
      clock.step('11s');
      const flash = container.getAnimations({ subtree: true })[0]!;
      expect(flash.playbackRate).toBe(0.01);
      scheduler.pause();
      clock.step();
      expect(await speedOf(flash)).toBe(0);
      expect(flash.playbackRate).toBe(0);
      scheduler.resume();
      clock.step();
      expect(flash.playbackRate).toBe(0.01);
    }
  });
});
