import { Scope } from '../../kernel/scope.js';
import { watchSleep } from '../../kernel/sleep-watch.js';
import type { Task } from '../../kernel/timeline.js';
import { isPausedForLong } from '../../kinds/hit-stop.js';
import { playOut } from '../play-out.js';

function treeOf(scope: Scope): Scope[] {
  return [scope, ...[...scope.children].flatMap(treeOf)];
}

/** A game's exact scope. Time away and device sleep both pass in it unscaled, whatever is paused around it. */
export class World {
  readonly scope: Scope;
  private readonly takeSleep: () => number;
  private readonly unwatch: () => void;
  /** How many stretches of time away are being played out. */
  private catchingUp = 0;

  /** @param onSlept Called when sleep has been played out. */
  constructor(
    caller: string,
    private readonly parent: Scope,
    label: string,
    private readonly maxAway: number,
    private readonly onSlept: (away: number) => void,
  ) {
    this.takeSleep = parent.wall.createSleepMeter();
    this.takeSleep();
    this.scope = new Scope(caller, parent.loop, parent, { exact: true, label }, this.passSleep);
    // A scene change around it must not end up in its save.
    this.scope.outlastsClear = true;
    this.scope.open();
    this.unwatch = watchSleep(parent, this.passSleep);
  }

  /** Plays out what is overdue, free of the parent's pause until that is over. */
  catchUp(away: ReadonlySet<Task>, onEnd: () => void): void {
    this.catchingUp++;
    this.setFollowing(false);
    const end = (): void => {
      if (this.scope.disposed) return;
      this.setFollowing(--this.catchingUp === 0);
      onEnd();
    };
    playOut([this.scope], away, end, false);
  }

  dispose(): void {
    this.unwatch();
    this.scope.dispose();
  }

  private setFollowing(follows: boolean): void {
    this.scope.leader = follows ? this.parent : undefined;
    this.scope.updateRate(true);
  }

  private readonly passSleep = (): void => {
    const away = Math.min(this.takeSleep(), this.maxAway);
    if (away === 0) return;
    const { scope: world } = this;
    const awake = treeOf(world).filter((scope) => scope.ownSleep === this.passSleep && !isPausedForLong(scope, world));
    const since = world.loop === world.loop.host ? world.wall.origin.wokeAtOrder : Infinity;
    world.loop.inOneInstant(() => {
      for (const { timeLine, rate } of awake) {
        const { paused } = timeLine;
        timeLine.setRate(1, false);
        timeLine.skip(away, since);
        timeLine.setRate(rate, paused);
      }
      const slept = awake.flatMap(({ timeLine }) => timeLine.queue.entries.filter(({ order }) => order <= since));
      if (awake.length > 0) this.catchUp(new Set(slept), () => this.onSlept(away));
    });
  };
}
