import { onTestFinished, vi } from 'vitest';

const isFromLibrary = () => new Error().stack!.includes('/src/core/');

/** Watches, until the test ends, what the library asks of the browser. The real functions still do the work. */
export function watchHost() {
  const frames = new Set<number>();
  const timeouts = new Set<number>();
  const listeners = new Set<string>();
  const host = {
    frameRequests: 0,
    timeoutRequests: 0,
    /** The timestamp of each frame in which the library was called. */
    frameTimes: [] as number[],
    held: () => ({ frames: frames.size, timeouts: timeouts.size, listeners: [...listeners] }),
  };
  const { requestAnimationFrame, cancelAnimationFrame, setTimeout, clearTimeout } = window as Window;

  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => {
    if (!isFromLibrary()) return requestAnimationFrame(callback);
    host.frameRequests++;
    const id = requestAnimationFrame((time) => {
      frames.delete(id);
      host.frameTimes.push(time);
      callback(time);
    });
    frames.add(id);
    return id;
  });
  vi.stubGlobal('cancelAnimationFrame', (id: number) => {
    frames.delete(id);
    cancelAnimationFrame(id);
  });
  vi.stubGlobal('setTimeout', (callback: () => void, ms?: number) => {
    if (!isFromLibrary()) return setTimeout(callback, ms);
    host.timeoutRequests++;
    const id = setTimeout(() => {
      timeouts.delete(id);
      callback();
    }, ms);
    timeouts.add(id);
    return id;
  });
  vi.stubGlobal('clearTimeout', (id: number) => {
    timeouts.delete(id);
    clearTimeout(id);
  });
  for (const target of [window, document] as EventTarget[]) {
    for (const [method, change] of [
      ['addEventListener', 'add'],
      ['removeEventListener', 'delete'],
    ] as const) {
      const original = target[method];
      vi.spyOn(target, method).mockImplementation((type, ...rest) => {
        if (isFromLibrary()) listeners[change](type);
        original.call(target, type, ...rest);
      });
    }
  }

  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  return host;
}

export const NOTHING_HELD = { frames: 0, timeouts: 0, listeners: [] };
