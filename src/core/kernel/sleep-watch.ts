import type { Scope } from './scope.js';
import type { WallTime } from './wall-time.js';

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
export function watchSleep({ wall: { origin }, loop: { host } }: Scope, listener: () => void): () => void {
  const watch = watches.get(origin) ?? new SleepWatch(origin.createSleepMeter());
  watches.set(origin, watch);
  if (watch.listeners.size === 0) watch.refresh();
  watch.listeners.add(listener);
  host.setMember(host.wallWatchers, watch, true);
  return () => {
    watch.listeners.delete(listener);
    host.setMember(host.wallWatchers, watch, watch.listeners.size > 0);
  };
}
