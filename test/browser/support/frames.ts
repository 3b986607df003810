import { onTestFinished } from 'vitest';

// Taken before any spy is installed, so that the tests' own waiting is never counted as the library's.
const requestFrame = requestAnimationFrame.bind(window);
const setHostTimeout = setTimeout.bind(window);

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setHostTimeout(resolve, ms));
}

export async function passFrames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

/** Counts the frames that the browser draws, until the test ends. */
export function countFrames(): { count: number } {
  const frames = { count: 0 };
  let counting = true;
  onTestFinished(() => void (counting = false));
  const tick = () => {
    frames.count++;
    if (counting) requestFrame(tick);
  };
  requestFrame(tick);
  return frames;
}

/** Keeps the thread busy. */
export function spin(ms: number): void {
  const end = performance.now() + ms;
  while (performance.now() < end);
}
