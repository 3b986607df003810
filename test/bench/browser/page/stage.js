import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

export const container = document.getElementById('root');
const root = createRoot(container);
const channel = new MessageChannel();

/**
 * Stands where tickloom has its provider. React unwraps a fragment at the root and then places each child by itself,
 * in quadratic time, which would be charged to the peers alone.
 * @param {{ children: import('react').ReactNode }} props
 */
export const Parent = ({ children }) => children;

/** @type {(ms: number) => Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Renders, and waits for the effects and for any render that they ask for.
 * @type {(tree: import('react').ReactNode) => Promise<void>}
 */
export async function show(tree) {
  flushSync(() => root.render(tree));
  // React queues such work as messages, so these wait behind it. A task of low priority could starve.
  for (let hop = 0; hop < 3; hop++) {
    await new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  }
}

/** @type {(what: string, test: () => boolean) => Promise<void>} */
export async function until(what, test) {
  const end = performance.now() + 15_000;
  while (!test()) {
    if (performance.now() > end) throw new Error(`Gave up waiting until ${what}`);
    await sleep(50);
  }
}

/**
 * Watches frames for at least `ms`, and calls `onFrame` with the time so far in each.
 * @type {(ms: number, onFrame?: (elapsed: number) => void) => Promise<{ units: number, frameRate: number }>}
 */
export async function countFrames(ms, onFrame) {
  const start = performance.now();
  let frames = 0;
  do {
    await new Promise(requestAnimationFrame);
    onFrame?.(performance.now() - start);
    frames++;
  } while (performance.now() - start < ms);
  return { units: frames, frameRate: (frames * 1000) / (performance.now() - start) };
}
