import { NEEDS_WALL_CHECKS } from '../clock/clock.js';
import type { Loop } from './loop.js';
import { type Phase, WALL_PHASE } from './phase.js';

/** Something that must notice a jump of the wall clock: a changed system clock, or device sleep. */
export interface WallWatcher {
  refresh(): void;
}

/** It runs first in each wake, and about once a second between wakes on a visible page. */
class WallPhase implements Phase {
  readonly watchers = new Set<WallWatcher>();

  get needs(): number {
    return this.watchers.size > 0 ? NEEDS_WALL_CHECKS : 0;
  }

  run(): void {
    if (this.watchers.size > 0) for (const watcher of this.watchers) watcher.refresh();
  }
}

export function setWatchingWall(loop: Loop, watcher: WallWatcher, on: boolean): void {
  loop.phase(WALL_PHASE, WallPhase).watchers[on ? 'add' : 'delete'](watcher);
}
