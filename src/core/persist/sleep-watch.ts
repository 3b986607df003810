import type { Scope } from '../kernel/scope.js';
import type { WallTime } from '../kernel/wall-time.js';

/** Calls its listeners after device sleep. One serves all that share a wall time, so that a wake checks only once. */
class SleepWatch {
  readonly listeners = new Set<() => void>();

  constructor(private readonly takeSleep: () => number) {}

  refresh(): void {
    if (this.takeSleep() > 0) for (const listener of [...this.listeners]) listener();
  }
}

const watches = /* @__PURE__ */ new WeakMap<WallTime, SleepWatch>();

/** Calls back after device sleep, until the returned function is called. */
export function watchSleep({ wall, loop: { host } }: Scope, listener: () => void): () => void {
  const { origin } = wall;
  const watch = watches.get(origin) ?? new SleepWatch(origin.createSleepMeter());
  watches.set(origin, watch);
  const setWatching = (on: boolean): void => host.setMember(host.wallWatchers, watch, on);
  if (watch.listeners.size === 0) {
    watch.refresh();
    setWatching(true);
  }
  watch.listeners.add(listener);
  return () => {
    if (watch.listeners.delete(listener) && watch.listeners.size === 0) setWatching(false);
  };
}
