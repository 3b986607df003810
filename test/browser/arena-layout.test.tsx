import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { button, GET_READY, showArena } from './support/arena.tsx';

const PARTS = '.arena-screen :is(button, h2, p, li, .arena-actions > div > span, .arena-hearts, .arena-boss-health)';

/** The controls and texts that are not wholly inside both the window and the arena's screen, or that a scroller cuts. */
function partsCutOff(): (string | null)[] {
  const screen = document.querySelector('.arena-screen')!.getBoundingClientRect();
  const [maxRight, maxBottom] = [Math.min(innerWidth, screen.right), Math.min(innerHeight, screen.bottom)];
  const isCut = (part: Element): boolean => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const listBottom = part.closest('ul')?.getBoundingClientRect().bottom ?? Infinity;
    return Math.max(-left, -top, right - maxRight, bottom - Math.min(maxBottom, listBottom)) > 1;
  };
  return [...document.querySelectorAll(PARTS)].filter(isCut).map((part) => part.ariaLabel ?? part.textContent);
}

// Each size is what the playground's sidebar and toolbars leave of that screen.
test.each([
  ['667 × 375', 417, 335],
  ['800 × 360', 550, 320],
  ['844 × 390', 594, 350],
  ['568 × 320', 568, 239],
  ['320 × 568', 320, 487],
  ['390 × 844', 390, 763],
])('on a screen of %s, the menus and the controls are wholly in view', async (_, width, height) => {
  const before = [innerWidth, innerHeight] as const;
  onTestFinished(() => page.viewport(...before));
  await page.viewport(width, height);
  const clock = showArena();
  const onTitle = partsCutOff();
  button('Fight').click();
  await clock.advance(GET_READY);
  button('Pause').click();
  await clock.advance(0);
  expect([onTitle, partsCutOff(), button('Resume').isConnected]).toEqual([[], [], true]);
});
