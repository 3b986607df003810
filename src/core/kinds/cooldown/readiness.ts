import { closingPhaseOf } from '../../kernel/closing-phase.js';
import { post } from '../../kernel/post-phase.js';
import type { Span } from '../../kernel/span.js';
import type { TimerChange } from '../../types/timer.js';
import { PlayedAlarm, steadyExactLine } from '../played-alarm.js';

/** A cooldown, as its readiness sees it. */
export interface Charged extends Span {
  readonly charges: number;
}

/** These and all that `linked` leads to, once each. */
function reach<Item>(start: readonly Item[], linked: (item: Item) => Iterable<Item>): Item[] {
  const found = new Set(start);
  for (const item of found) for (const next of linked(item)) found.add(next);
  return [...found];
}

/** Whether a cooldown is ready, which depends on those that it shares, and who is told when that changes. */
export class Readiness<Owner extends Charged> {
  onReady: (() => void) | undefined = undefined;

  /** It is not ready whatever its charges, since those are not known yet. */
  isBlocked = false;

  private shared: readonly Readiness<Owner>[] = [];
  /** Those that share this one. */
  private readonly dependents = new Set<Readiness<Owner>>();
  private wasReady = true;
  private owesOnReady = false;
  private alarm: PlayedAlarm | undefined = undefined;
  /** Its component is not shown, so `onReady` is held. The cooldown keeps counting. */
  private held = false;

  constructor(readonly owner: Owner) {}

  get ready(): boolean {
    return !this.isBlocked && this.owner.charges > 0 && this.shared.every((other) => other.ready);
  }

  /** Of its cooldown and those shared, the one that keeps it from being ready the longest. */
  get blocker(): Owner | undefined {
    let longest = this.owner.charges > 0 ? undefined : this.owner;
    for (const { blocker } of this.shared) {
      if (blocker && (!longest || blocker.remaining > longest.remaining)) longest = blocker;
    }
    return longest;
  }

  /** Itself and all that it shares, directly or not. */
  get withShared(): Readiness<Owner>[] {
    return reach<Readiness<Owner>>([this], ({ shared }) => shared);
  }

  /** Shares these, without their knowing. It is for a render, which React may throw away. */
  preview(shared: readonly Readiness<Owner>[]): void {
    this.shared = shared;
    this.wasReady = this.ready;
  }

  /** Shares these, in place of any before. */
  link(wanted: readonly Readiness<Owner>[]): void {
    const { owner } = this;
    const shared = owner.retired || owner.scope.disposed ? [] : wanted;
    owner.scope.disposeListeners[shared.length > 0 ? 'add' : 'delete'](this.unlink);
    const differs = shared.length !== this.shared.length || shared.some((other) => !this.shared.includes(other));
    for (const other of this.shared) other.dependents.delete(this);
    for (const other of shared) other.dependents.add(this);
    this.shared = shared;
    if (differs || this.ready !== this.wasReady) Readiness.announce([this], 'follow');
  }

  readonly unlink = (): void => this.link([]);

  setBlocked(isBlocked: boolean): void {
    this.isBlocked = isBlocked;
    this.owner.notify('follow');
  }

  setHeld(held: boolean): void {
    this.held = held;
    this.requestOnReady();
  }

  dropOnReady(): void {
    this.owesOnReady = false;
    this.requestOnReady();
  }

  /** In an exact scope, while `onReady` has yet to be played out: how long ago it turned ready, in its scope's time. */
  get owedFor(): number | undefined {
    const { loop, exact, pastRate } = this.owner.line;
    if (!this.owesOnReady || !this.alarm || !exact) return undefined;
    return (steadyExactLine(loop).now - this.alarm.deadline) * pastRate;
  }

  /** Plays `onReady` out as of this long ago, after all else that was due then. */
  oweFor(time: number): void {
    const line = steadyExactLine(this.owner.line.loop);
    this.owesOnReady = this.ready;
    (this.alarm ??= new PlayedAlarm(this.callOnReady)).setAt(line, line.now - time);
    this.alarm.putLast();
  }

  /** Calls `onReady`, if that is owed. */
  readonly callOnReady = (): void => {
    const { owner } = this;
    const { loop } = owner.scope;
    if (!this.owesOnReady || this.held || !owner.canStart || !this.onReady) return;
    // Only a refill may call it twice in a wake, so that an `onReady` that triggers and resets cannot spin.
    if (
      !owner.line.isPlayingOut &&
      loop.countInWake(this) > 1 &&
      !closingPhaseOf(loop).followUps.delete(this.callOnReady)
    ) {
      return post(loop, this.callOnReady);
    }
    this.owesOnReady = false;
    void owner.call(this.onReady);
  };

  /** Notifies the subscribers of these, and of all that share them, once each. Gives all of those. */
  static announce<Owner extends Charged>(
    changed: readonly Readiness<Owner>[],
    change: TimerChange,
  ): Readiness<Owner>[] {
    const affected = reach(changed, ({ dependents }) => dependents);
    for (const each of affected) each.noteChange();
    for (const each of affected) each.owner.emit(changed.includes(each) ? change : 'follow');
    return affected;
  }

  private noteChange(): void {
    if (this.ready === this.wasReady) return;
    this.owesOnReady = this.wasReady = !this.wasReady;
    this.requestOnReady();
  }

  private requestOnReady(): void {
    const { line } = this.owner;
    const { loop } = line;
    const { followUps } = closingPhaseOf(loop);
    if (!this.onReady || !this.owner.canStart) this.owesOnReady = false;
    // The end of the wake may be a whole gap later.
    if (this.owesOnReady && line.exact)
      return (this.alarm ??= new PlayedAlarm(this.callOnReady)).set(steadyExactLine(loop), 0);
    if (this.owesOnReady && !this.held) followUps.add(this.callOnReady);
    else if (!followUps.delete(this.callOnReady)) return;
    loop.plan();
  }
}
