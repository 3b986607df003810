import type { Tab } from './playground-tabs.ts';

/** Longer than the slowest display that a story shows at first, a clock of whole seconds, takes to change. */
const WATCH_MS = 1200;
/** A story may still be settling when it is first looked at. */
const ATTEMPTS = 3;

export function frames({ story }: Tab, count: number): Promise<void> {
  return story.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** All that decides what a story shows: its markup, its canvases, and how far its animations have got. */
function picture({ story }: Tab): Promise<string> {
  return story.evaluate(() => {
    const root = document.querySelector('#storybook-root')!;
    const canvases = [...root.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
    const animations = root.getAnimations({ subtree: true }).map(({ currentTime }) => currentTime);
    return [root.innerHTML, ...canvases, ...animations].join();
  });
}

/** Whether the story stays as it is for a while. */
export async function standsStill(tab: Tab): Promise<boolean> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = await picture(tab);
    await tab.page.waitForTimeout(WATCH_MS);
    await frames(tab, 2);
    if ((await picture(tab)) === before) return true;
  }
  return false;
}

/** The speeds of the story's animations, each once. */
export function animationRates({ story }: Tab): Promise<number[]> {
  return story.evaluate(() => {
    const animations = document.querySelector('#storybook-root')!.getAnimations({ subtree: true });
    return [...new Set(animations.map(({ playbackRate }) => playbackRate))];
  });
}
