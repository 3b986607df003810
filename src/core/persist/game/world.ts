import { FrameClock } from '../../clock/frame-clock.js';
import { Scope } from '../../kernel/scope.js';
import { watchSleep } from '../../kernel/sleep-watch.js';
import { Span } from '../../kernel/span.js';
import { countsFromAfter, type Task } from '../../kernel/timeline.js';
import { isPausedForLong } from '../../kinds/hit-stop.js';
import { playOut } from '../play-out.js';

/** A page that has had no wake for this long was frozen, or asleep on a system whose clock runs on. */
const LEAST_GAP_MS = 120_000;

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
  /** The clock's time at the latest look, if a gap after that would be time away. A saved game looks each second. */
  private lookedAt = NaN;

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
    // Those on a fixed step are played out at its next step, which a pause may put off for good.
    const stepped = [...away].flatMap((task) => (task instanceof Span && !task.scope.exact ? task.scope : []));
    playOut(stepped, away, () => {});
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

  private takeGap(): number {
    const { loop } = this.parent;
    loop.readClock();
    const gap = loop.time - this.lookedAt;
    // A long step of a visible manual clock is a stall, and an engine's clock does not measure real time.
    const canSleep = loop === loop.host && (loop.clock.hidden || loop.clock instanceof FrameClock);
    this.lookedAt = canSleep ? loop.time : NaN;
    return gap > LEAST_GAP_MS ? gap : 0;
  }

  private readonly passSleep = (): void => {
    const gap = this.takeGap();
    const away = Math.min(this.takeSleep() + gap, this.maxAway);
    if (away + gap === 0) return;
    const { scope: world } = this;
    const awake = treeOf(world).filter((scope) => scope.ownSleep === this.passSleep && !isPausedForLong(scope, world));
    const since = world.loop === world.loop.host && !gap ? world.wall.origin.wokeAtOrder : Infinity;
    world.loop.inOneInstant(() => {
      for (const { timeLine, rate } of awake) {
        // The gap has passed for it already, but scaled and in full.
        const { paused, rate: rateInGap } = timeLine;
        timeLine.setRate(1, false);
        timeLine.pastRate = 1;
        timeLine.skip(away - gap * rateInGap, since);
        timeLine.setRate(rate, paused);
      }
      const slept = awake.flatMap(({ timeLine }) =>
        timeLine.queue.entries.filter((task) => !countsFromAfter(task, since)),
      );
      if (awake.length > 0) this.catchUp(new Set(slept), () => this.onSlept(away));
    });
  };
}
