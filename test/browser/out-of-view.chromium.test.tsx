import { BuffIcon, CooldownButton, createCooldown, TimerBar, TimerRing, TimerSweep, TimerText } from 'tickloom';
import { expect, test } from 'vitest';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { startTimer } from './support/widgets.ts';

const SHAPE = '[data-part=arc], [data-part=fill], [data-part=shade]';
const shapeOf = (widget: Element) => widget.querySelector(SHAPE)!.outerHTML;
const isSkipped = (element: Element) => !element.checkVisibility({ contentVisibilityAuto: true });

/** The same widgets twice in a scrolling box: in view, and far below. */
async function mountTwice() {
  const { clock, scheduler, timer } = startTimer(100_000);
  const cooldown = createCooldown(scheduler, 100_000);
  cooldown.trigger();
  const row = (
    <p style={{ marginBottom: 20_000 }}>
      {[TimerRing, TimerBar, TimerSweep].map((Gauge, key) => (
        <Gauge key={key} timer={timer}>
          <TimerText timer={timer} />
        </Gauge>
      ))}
      <BuffIcon timer={timer} />
      <CooldownButton cooldown={cooldown} />
    </p>
  );
  const { container } = mount(
    <div style={{ height: 300, overflow: 'auto' }}>
      {row}
      {row}
    </div>,
  );
  const [near, far] = [...container.querySelectorAll('p')] as [HTMLElement, HTMLElement];
  await expect.poll(() => isSkipped(far.querySelector('.tickloom-text')!)).toBe(true);
  await passFrames(3);
  return { clock, timer, near, far, shapesOf: (row: Element) => [...row.children].map(shapeOf) };
}

test('out of view, text, state and size stay right, while shapes are left alone', async () => {
  const { clock, timer, near, far, shapesOf } = await mountTwice();
  const before = shapesOf(far);
  const stateOf = (row: Element) =>
    [...row.children].map((widget) => [
      widget.textContent,
      widget.getAttribute('aria-valuetext'),
      widget.getAttribute('data-status'),
      widget.getBoundingClientRect().height,
    ]);
  clock.advance('4s');
  expect([stateOf(far), shapesOf(far)]).toEqual([stateOf(near), before]);
  expect(far.firstElementChild!.getAttribute('aria-valuenow')).toBe('4');
  timer.cancel();
  expect(stateOf(far)).toEqual(stateOf(near));
});

test.each(['running', 'paused'])('a %s shape is right in the first frame after a jump', async (status) => {
  const { clock, timer, near, far, shapesOf } = await mountTwice();
  clock.advance('34s');
  if (status === 'paused') timer.pause();
  const right = shapesOf(near);
  expect(shapesOf(far)).not.toEqual(right);
  far.scrollIntoView();
  await passFrames(1);
  expect([shapesOf(far), getComputedStyle(far.firstElementChild!).contentVisibility]).toEqual([right, 'visible']);
});

test('in a steady scroll, shapes are right before they come into view', async () => {
  const { clock, near, far, shapesOf } = await mountTwice();
  const box = far.parentElement!;
  box.scrollTop = 15_000;
  await passFrames(3);
  clock.advance('34s');
  const right = [shapesOf(far)];
  while (far.getBoundingClientRect().top > box.getBoundingClientRect().bottom) {
    box.scrollTop += 100;
    await passFrames(1);
  }
  right.push(shapesOf(far));
  near.scrollIntoView();
  await passFrames(1);
  expect(right.map((shapes) => String(shapes) === String(shapesOf(near)))).toEqual([false, true]);
});

test('what overflows a ring stays visible, though the ring is out of view', async () => {
  const { timer } = startTimer(1000);
  const { find } = mount(
    <div style={{ position: 'fixed', top: 0, height: 200, overflow: 'auto' }}>
      <TimerRing timer={timer} style={{ margin: '800px 0' }}>
        <b style={{ position: 'absolute', top: -650, width: 40, height: 40 }} />
      </TimerRing>
    </div>,
  );
  const hitsBadge = () => {
    const { left, top } = find('b').getBoundingClientRect();
    return document.elementFromPoint(left + 20, top + 20) === find('b');
  };
  await expect.poll(() => getComputedStyle(find('.tickloom-ring')).contentVisibility).toBe('auto');
  await passFrames(3);
  expect(hitsBadge()).toBe(true);
  find('div').scrollTop = 700;
  await expect.poll(() => getComputedStyle(find('.tickloom-ring')).contentVisibility).toBe('visible');
});

test('a widget that had no box is right in the first frame that it has one', async () => {
  const { clock, near, far, shapesOf } = await mountTwice();
  far.hidden = true;
  await passFrames(3);
  clock.advance('34s');
  near.style.marginBottom = '0';
  far.hidden = false;
  // The second frame's callbacks come after the first frame's paint.
  await passFrames(2);
  expect(shapesOf(far)).toEqual(shapesOf(near));
});
