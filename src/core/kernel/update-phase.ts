import { NEEDS_FRAMES } from '../clock/clock.js';
import { type Loop, type Phase, UPDATE_PHASE } from './loop.js';
import type { Timeline } from './timeline.js';

/** Something to call in each frame, by ascending `rank` and then `order`, unless its timeline is paused. */
export interface Updater {
  readonly line: Timeline;
  readonly rank: number;
  readonly order: number;
  /** Its line's `present` is up to date. It must not throw. */
  update(): void;
}

class UpdatePhase implements Phase {
  private readonly byLine = new WeakMap<Timeline, Set<Updater>>();
  /** Leaves out those on paused timelines, so that a paused scope costs nothing. */
  private readonly running = new Set<Updater>();
  /** `running` in order, or undefined after a change. */
  private sorted: Updater[] | undefined = undefined;

  constructor(private readonly loop: Loop) {}

  get needs(): number {
    return this.running.size > 0 ? NEEDS_FRAMES : 0;
  }

  /** Adds or removes an updater. One that is added, or resumed, during a wake is first called in a later one. */
  set(updater: Updater, wanted: boolean): void {
    const { line } = updater;
    this.updatersOn(line)[wanted ? 'add' : 'delete'](updater);
    this.setRunning(updater, wanted && !line.paused);
    this.loop.plan();
  }

  run(isFrame: boolean): void {
    const { loop, running } = this;
    if (!isFrame) return;
    const sorted = (this.sorted ??= [...running].sort((a, b) => a.rank - b.rank || a.order - b.order));
    let line: Timeline | undefined;
    for (const updater of sorted) {
      if (updater.line !== line) (line = updater.line).refresh();
      if (loop.countInWake(updater, 0) === 0) updater.update();
    }
  }

  private setRunning(updater: Updater, running: boolean): void {
    this.running[running ? 'add' : 'delete'](updater);
    this.sorted = undefined;
    // It sits out the rest of the wake, whether it came or went.
    this.loop.countInWake(updater);
  }

  private updatersOn(line: Timeline): Set<Updater> {
    let updaters = this.byLine.get(line);
    if (!updaters) {
      this.byLine.set(line, (updaters = new Set()));
      line.onPauseChange = () => updaters!.forEach((updater) => this.setRunning(updater, !line.paused));
    }
    return updaters;
  }
}

export function updatePhaseOf(loop: Loop): UpdatePhase {
  return loop.phase(UPDATE_PHASE, UpdatePhase);
}
