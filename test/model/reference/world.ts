import type { Activity } from './activity.ts';
import type { Cooldown } from './cooldown.ts';
import type { Scope } from './scope.ts';

export const TOLERANCE = 1e-6;

/** Something that may happen next. `name` is that of the callback that it would call, if any. */
export interface Candidate {
  name: string | undefined;
  run(): void;
}

/** Stands for going on to the next phase of a wake. */
const END: Candidate = { name: undefined, run() {} };

export interface WorldOptions {
  frameMs: number;
  wallTime: number;
  /** Whether all arithmetic is free of rounding, so that a tie is known to be one. */
  exact: boolean;
  /** Whether every scope has the option `exact`. */
  playsOut: boolean;
  /** How many periods the library's next call stands for, where the contract gives only bounds. */
  nextPeriods(): number;
  /** Settles what the contract leaves open. */
  choose(candidates: Candidate[]): Candidate;
  onError(error: unknown, context: { label?: string }): void;
}

/** The model's manual clock. It keeps flat lists, moves every item as time passes, and searches them for each call. */
export class World {
  time = 0;
  hidden = false;
  private wallOffset: number;
  /** How far the wall time has run ahead, short of counting as sleep. */
  private lead = 0;
  /** The number of the wake in progress, or 0. */
  wake = 0;
  scopes: Scope[] = [];
  activities: Activity[] = [];
  cooldowns: Cooldown[] = [];
  posts: { scope: Scope; wake: number; callback(): void }[] = [];
  readonly options: WorldOptions;
  private wakes = 0;
  private tickets = 0;
  private lastStep = 0;

  constructor(options: WorldOptions) {
    this.options = options;
    this.wallOffset = options.wallTime;
  }

  get wallTime() {
    return this.wallOffset + this.time;
  }

  set wallTime(wallTime: number) {
    this.lead = Math.max(0, this.lead + wallTime - this.wallTime);
    if (this.lead > 1000) {
      for (const scope of this.scopes) if (scope.realTime || this.hidden) scope.sleep(this.lead);
      for (const activity of this.activities) if (activity.scope.realTime || this.hidden) activity.sleep(this.lead);
      this.lead = 0;
    }
    this.wallOffset = wallTime - this.time;
  }

  takeTicket() {
    return ++this.tickets;
  }

  follow(signal: AbortSignal, follower: () => void) {
    const earlier = signal.onabort as (() => void) | null;
    signal.onabort = () => {
      earlier?.();
      follower();
    };
  }

  /** Whether something that was touched in that wake must sit this one out. */
  isPresent(wake: number) {
    return wake !== 0 && wake === this.wake && !this.options.playsOut;
  }

  call(callback: (() => unknown) | undefined, label: string | undefined) {
    const report = (error: unknown) => this.options.onError(error, { label });
    try {
      const result = callback?.();
      return result instanceof Promise ? result.catch(report) : undefined;
    } catch (error) {
      report(error);
    }
  }

  step(ms = this.options.frameMs) {
    const end = this.time + ms;
    if (this.options.playsOut) this.wakeAtEachDeadline(end);
    this.pass(this.options.playsOut ? end - this.time : ms);
    this.lastStep = this.time;
    this.runWake(!this.hidden);
  }

  advance(ms: number) {
    const end = this.time + ms;
    const { frameMs } = this.options;
    for (let first = true; ; first = false) {
      const tick = this.lastStep + (Math.floor((this.time - this.lastStep + TOLERANCE) / frameMs) + 1) * frameMs;
      const waits = this.activities.map((activity) => activity.dueIn());
      if (this.posts.length > 0 || this.cooldowns.some((cooldown) => cooldown.owesReady)) waits.push(0);
      let next = !this.hidden && this.activities.some((activity) => activity.needsFrames()) ? tick : Infinity;
      for (const wait of waits) next = Math.min(next, wait > TOLERANCE ? this.time + wait : first ? this.time : tick);
      if (next > end + TOLERANCE) break;
      this.pass(Math.min(next, end) - this.time);
      this.runWake(!this.hidden && next >= tick - TOLERANCE);
    }
    this.pass(end - this.time);
  }

  /** This is what an exact scope means. */
  private wakeAtEachDeadline(end: number) {
    for (;;) {
      const owes = this.cooldowns.some((cooldown) => cooldown.owesReady);
      const wait = Math.min(owes ? 0 : Infinity, ...this.activities.map((activity) => activity.dueIn()));
      if (this.time + wait > end + TOLERANCE) return;
      this.pass(wait);
      this.runWake(false);
    }
  }

  private pass(ms: number) {
    for (const scope of this.scopes) scope.pass(ms);
    for (const activity of this.activities) activity.pass(ms);
    this.time += ms;
  }

  private runWake(isFrame: boolean) {
    this.wake = ++this.wakes;
    for (const activity of this.activities) activity.beginWake(isFrame);
    this.drain(() => this.firstDue());
    if (isFrame) {
      this.drain(() => this.firstOfEachLine(this.due('frames')));
      this.drain(() => this.firstEveryFrame());
    }
    this.drain(() => this.firstPost(), true);
    this.wake = 0;
  }

  /** `onReady` has no set place in its wake, so it is a candidate throughout. */
  private drain(next: () => Candidate[], isLastPhase = false) {
    for (;;) {
      const candidates = next();
      const owing = this.cooldowns.filter((cooldown) => cooldown.owesReady);
      if (candidates.length + owing.length === 0) return;
      const mayEnd = candidates.length === 0 && owing.every((cooldown) => !isLastPhase || cooldown.mayWait);
      const chosen = this.options.choose([
        ...candidates,
        ...owing.map(({ readyCall }) => readyCall),
        ...(mayEnd ? [END] : []),
      ]);
      if (chosen === END) return;
      chosen.run();
    }
  }

  private due(phase: Activity['phase']) {
    return this.activities.filter((activity) => activity.phase === phase && activity.isDue());
  }

  private firstOfEachLine(due: Activity[]) {
    return due.filter((one) => !due.some((other) => other.precedes(one)));
  }

  private firstDue(): Candidate[] {
    const heads = this.firstOfEachLine(this.due('time'));
    const waits = heads.flatMap((head) => (head.mayWaitForOthers() ? [head.waitCall] : []));
    if (heads.length < 2) return [...heads, ...waits];
    const limit = Math.min(...heads.map((head) => head.fellDue().latest));
    return [...heads.filter((head) => head.fellDue().earliest <= limit + TOLERANCE), ...waits];
  }

  private firstEveryFrame(): Candidate[] {
    return this.due('everyFrame')
      .sort((a, b) => a.order - b.order || a.ticket - b.ticket)
      .slice(0, 1);
  }

  private firstPost(): Candidate[] {
    const post = this.posts[0];
    if (!post || this.isPresent(post.wake)) return [];
    const run = () => {
      this.posts.shift();
      this.call(post.callback, post.scope.nearestLabel);
    };
    return [{ name: 'post', run }];
  }
}
