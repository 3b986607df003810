import { createScheduler, TimerCanvas } from 'tickloom';
import { assertWithin, seededIntegers } from '../../../support/numbers.js';
import { container, countFrames, show, until } from '../stage.js';

/** A sum of each item's pixels. It reads a copy, since reading a canvas may change how the browser draws it. */
function readItems(items) {
  const canvas = container.firstElementChild;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  return items.map(({ x, y, size }) => copy.getImageData(x, y, size, size).data.reduce((sum, byte) => sum + byte));
}

/**
 * The rings of the `rings` task, on one canvas that fills the viewport.
 * @type {(job: { count: number, size: number, format?: string, windowMs: number }) => import('../main.js').Task}
 */
export default function canvas({ count, size, format, windowMs }) {
  const columns = Math.floor(innerWidth / size);
  const height = Math.ceil(count / columns) * size;
  const scheduler = createScheduler();
  const items = seededIntegers(count, 20_000, 40_000).map((duration, index) => ({
    timer: scheduler.timeout(() => {}, duration),
    x: (index % columns) * size,
    y: Math.floor(index / columns) * size,
    size,
    shape: 'ring',
    format,
  }));
  let before;

  return {
    async warmUp() {
      await show(<TimerCanvas width={innerWidth} height={height} items={items} />);
      before = readItems(items);
      await countFrames(windowMs / 2);
    },
    run: () => countFrames(windowMs),
    async verify() {
      assertWithin('rings that were not drawn', before.filter((sum) => sum === 0).length, 0);
      assertWithin('the height of the canvas', height, 1, innerHeight);
      await until('every ring has moved', () => readItems(items).every((sum, index) => sum !== before[index]));
      return { inViewport: count };
    },
  };
}
