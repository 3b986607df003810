import { type ClockClient, type ClockCore, NEEDS_VISIBILITY } from '../clock/clock.js';
import { atomically } from './callouts.js';
import { type Phase, TIMER_PHASE, WALL_PHASE } from './phase.js';

/** Runs the wakes of one clock, for all schedulers on it, so that order and budgets hold across the page. */
export class Loop implements ClockClient {
  /** The clock's latest reading. It stands still during a wake. */
  time = 0;
  /** How many frames there have been. */
  frame = 0;
  /** How long the present frame had been going on at `time`. */
  frameAge = 0;
  waking = false;
  readonly visibilityListeners = new Set<() => void>();

  /** Indexed by their place in a wake. Those that have not joined are holes. */
  private readonly phases: (Phase | undefined)[] = [];
  private readonly tallies = new Map<object, number>();
  private lastOrder = 0;
  private frozen = false;

  /** The loop of its dates and real time. It is another one if this loop's time is an engine's, or a fixed step's. */
  readonly host: Loop;

  constructor(
    readonly clock: ClockCore,
    host?: Loop,
  ) {
    this.host = host ?? this;
  }

  get needs(): number {
    let needs = this.visibilityListeners.size > 0 ? NEEDS_VISIBILITY : 0;
    for (const phase of this.phases) if (phase) needs |= phase.needs;
    return needs;
  }

  /** Gives the phase at this place in a wake, and makes it if this is its first use. */
  phase<Type extends Phase>(place: number, Type: new (loop: Loop) => Type): Type {
    return (this.phases[place] ??= new Type(this)) as Type;
  }

  /** Numbers tasks in the order scheduled. */
  nextOrder(): number {
    return ++this.lastOrder;
  }

  /**
   * Counts events for `subject` in the present wake, and gives the count. All counts end with the wake, and are 0
   * outside one. Every rule of the form "once in a wake" or "not in the same wake" is built on this.
   */
  tally(subject: object, events = 1): number {
    if (this.waking) this.tallies.set(subject, this.tallyOf(subject) + events);
    return this.tallyOf(subject);
  }

  tallyOf(subject: object): number {
    return (this.tallies.size > 0 && this.tallies.get(subject)) || 0;
  }

  /** Brings `time` up to date. It gives nothing back, since a returned number would be allocated on a hot path. */
  readClock(): void {
    if (!this.waking && !this.frozen) this.time = this.clock.read();
  }

  /** Makes a change to many timelines at one reading of the clock, so that they stay in step, and plans once. */
  inOneInstant(change: () => void): void {
    const { frozen } = this;
    this.readClock();
    atomically(() => {
      this.frozen = true;
      change();
      this.frozen = frozen;
    });
    this.plan();
  }

  /** Call it when the next deadline, or what a phase needs, may have changed. */
  plan(): void {
    if (!this.waking && !this.frozen) this.clock.plan();
  }

  nextDue(horizon: number): number {
    return this.phases[TIMER_PHASE]?.nextDue!(horizon) ?? Infinity;
  }

  checkWallTime(): void {
    this.inOneInstant(() => this.phases[WALL_PHASE]?.run(false));
  }

  visibilityChanged(): void {
    this.inOneInstant(() => {
      this.checkWallTime();
      for (const listener of this.visibilityListeners) listener();
    });
  }

  wake(isFrame: boolean, frameStart?: number): void {
    const { phases, tallies } = this;
    this.readClock();
    this.waking = true;
    if (isFrame) this.frame++;
    this.frameAge = frameStart === undefined ? 0 : this.time - frameStart;
    try {
      // A phase that joins during the wake runs in it, if its place is still to come.
      for (let place = 0; place < phases.length; place++) phases[place]?.run(isFrame);
    } finally {
      this.waking = false;
      if (tallies.size > 0) tallies.clear();
      this.clock.plan();
    }
  }
}

export function loopOf(clock: ClockCore): Loop {
  return (clock.client ??= new Loop(clock)) as Loop;
}
