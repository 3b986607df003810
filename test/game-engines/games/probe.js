import { createScheduler } from 'tickloom/core';

let events = [];
let delta = 0;
let waiting = [];

/** What the games tell, and the tests read. Each game adds `pause`, `resume`, `setSpeed` and `restart`. */
export const probe = (globalThis.probe = {
  createScheduler,
  /** The scope of each level that has begun, and of the latest. */
  scopes: [],
  scope: undefined,
  /** For each drawn frame: its events, the engine's delta, and the level's time and the host's at its end. */
  frames: [],
  /** The lines of the bundle that have requested an animation frame. */
  requesters: new Set(),

  begin(scope) {
    probe.scopes.push(scope);
    probe.scope = scope;
  },
  note(event) {
    events.push(event);
  },
  updated(deltaMs) {
    delta = deltaMs;
    probe.note('update');
  },
  drawn() {
    probe.note('draw');
    probe.frames.push({ events, delta, now: probe.scope?.now, hostTime: performance.now() });
    events = [];
    delta = 0;
    for (const resolve of waiting) setTimeout(resolve);
    waiting = [];
  },
  /** Gives the next frames, once they are drawn. */
  async nextFrames(count) {
    const from = probe.frames.length;
    while (probe.frames.length < from + count) await new Promise((resolve) => waiting.push(resolve));
    return probe.frames.slice(from, from + count);
  },
});

/** Starts a level's timers, which note the level's number. */
export function startTimers(scope) {
  probe.begin(scope);
  const level = probe.scopes.length;
  scope.everyFrame(() => probe.note(`everyFrame ${level}`));
  scope.repeat(() => probe.note(`timer ${level}`), 1);
}

const request = requestAnimationFrame;
globalThis.requestAnimationFrame = (callback) => {
  const caller = new Error().stack.split('\n')[2];
  probe.requesters.add(Number(/:(\d+):\d+\)?$/.exec(caller)?.[1]));
  return request(callback);
};
