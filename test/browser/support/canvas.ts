import { onTestFinished, vi } from 'vitest';

export function pixelsOf(canvas: HTMLCanvasElement): Uint8ClampedArray {
  const copy = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
  const context = copy.getContext('2d')!;
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, copy.width, copy.height).data;
}

/** Red, green, blue and alpha at a point in CSS pixels. */
export function colorAt(canvas: HTMLCanvasElement, x: number, y: number): number[] {
  const start = 4 * (Math.floor(y * devicePixelRatio) * canvas.width + Math.floor(x * devicePixelRatio));
  return [...pixelsOf(canvas).slice(start, start + 4)];
}

/** How many pixels differ by more than the smoothing of an edge can. */
export function pixelsDiffering(first: HTMLCanvasElement, second: HTMLCanvasElement): number {
  const [a, b] = [pixelsOf(first), pixelsOf(second)];
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    const shown = (data: Uint8ClampedArray, channel: number) =>
      channel === 3 ? data[at + 3]! : (data[at + channel]! * data[at + 3]!) / 255;
    if ([0, 1, 2, 3].some((channel) => Math.abs(shown(a, channel) - shown(b, channel)) > 128)) count++;
  }
  return count;
}

/** Makes a function that gives the arguments of each call of a drawing method since its last call. */
export function watchCalls(method: 'clearRect' | 'fillText' | 'stroke'): () => unknown[][] {
  const spy = vi.spyOn(CanvasRenderingContext2D.prototype, method);
  onTestFinished(() => spy.mockRestore());
  return () => {
    const calls = [...spy.mock.calls];
    spy.mockClear();
    return calls;
  };
}
