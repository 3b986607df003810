import { FRAME_MS } from '../support/numbers.js';

/**
 * Gives a peer that reads the host's globals a 60 Hz clock stepped by hand. Call it before importing the peer.
 * It does as little as it can: these peers wait on one timeout and one immediate at a time, so each has one slot.
 * @type {() => () => void}
 */
export function replaceHost() {
  // d3-timer takes a time of 0 to mean that it has not read the clock.
  const host = { time: 1000.5, due: Infinity, timeout: undefined, immediate: undefined, frames: [], spare: [] };
  Object.assign(globalThis, {
    performance: { now: () => host.time },
    window: { requestAnimationFrame: (callback) => host.frames.push(callback) },
    setTimeout(callback, delay) {
      host.timeout = callback;
      host.due = host.time + delay;
      return 1;
    },
    clearTimeout: () => void (host.due = Infinity),
    setImmediate: (callback) => void (host.immediate = callback),
    // Only d3-timer's watch for clock skew uses an interval, and this clock has none.
    setInterval: () => 1,
    clearInterval() {},
  });

  return function step() {
    host.time += FRAME_MS;
    if (host.due <= host.time) {
      host.due = Infinity;
      host.timeout();
    }
    while (host.immediate) {
      const { immediate } = host;
      host.immediate = undefined;
      immediate();
    }
    const { frames } = host;
    if (frames.length === 0) return;
    host.frames = host.spare;
    host.spare = frames;
    for (const callback of frames) callback(host.time);
    while (frames.pop());
  };
}
