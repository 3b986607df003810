import { Alarm, type CooldownCore, guard, steadyLine } from '../../core/inner.js';

const waiting = /* @__PURE__ */ new Set<BufferedPress>();

/** A press that came too soon. It is carried out if its cooldown can be triggered within `time`, unscaled. */
export class BufferedPress {
  /** Is called once it has been carried out or dropped. */
  onEnd: (() => void) | undefined;
  /** Until it has been carried out or dropped. */
  isWaiting = true;
  private readonly expiry = new Alarm(() => {
    this.retry();
    this.drop();
  });
  private readonly clearCount: number;
  private readonly unsubscribes: (() => void)[];

  constructor(
    readonly cooldown: CooldownCore,
    time: number,
    private readonly onTrigger: () => void,
    private readonly isUnmounting: () => boolean,
  ) {
    this.clearCount = cooldown.scope.clearCount;
    waiting.add(this);
    this.unsubscribes = [cooldown.subscribe(this.retry), cooldown.scope.subscribe(this.retry)];
    this.expiry.set(steadyLine(cooldown.scope), time);
  }

  drop(): void {
    this.stopWaiting();
    this.reportEnd();
  }

  private stopWaiting(): void {
    waiting.delete(this);
    this.expiry.clear();
    for (const unsubscribe of this.unsubscribes) unsubscribe();
  }

  private reportEnd(): void {
    const { onEnd } = this;
    this.isWaiting = false;
    this.onEnd = undefined;
    onEnd?.();
  }

  private readonly retry = (): void => {
    const { cooldown } = this;
    // Both fill the cooldown, which is no cue to press.
    if (this.isUnmounting() || cooldown.scope.clearCount !== this.clearCount) return this.drop();
    // A charge that is merely overdue, as after a stall, may have come later than this press's time.
    if (cooldown.scope.paused || !cooldown.ready || !waiting.delete(this)) return;
    // It has left the list first, since the trigger notifies it.
    const spent = cooldown.claim();
    if (!spent) return void waiting.add(this);
    this.stopWaiting();
    const end = (hasSpent: boolean): void => {
      if (hasSpent) void guard(cooldown, this.onTrigger, undefined);
      this.reportEnd();
    };
    if (spent === true) end(spent);
    else void spent.then(end);
  };
}

/** Drops the buffered presses of a cooldown and of all that have one in common with it, so that the latest press wins. */
export function dropRivalPresses(cooldown: CooldownCore): void {
  if (waiting.size === 0) return;
  const family = cooldown.readiness.withShared;
  for (const press of waiting)
    if (press.cooldown.readiness.withShared.some((each) => family.includes(each))) press.drop();
}
