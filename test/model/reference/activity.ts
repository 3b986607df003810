import type { Scope } from './scope.ts';
import { type Candidate, TOLERANCE, type World } from './world.ts';

export const MOST_PER_WAKE = 1000;

export interface SyncState {
  remaining: number;
  duration?: number;
}

/** What the model's timers, sequences and cooldowns share: time served towards a goal. */
export abstract class Activity implements Candidate {
  phase: 'time' | 'frames' | 'everyFrame' = 'time';
  state: 'idle' | 'live' | 'done' = 'idle';
  served = 0;
  /** Only for a date. */
  until: number | undefined;
  order = 0;
  /** Whether `size` counts it. */
  counted = true;
  ticket = 0;
  reasons = new Set<string>();
  readonly scope: Scope;
  readonly world: World;
  readonly label: string | undefined;
  /** Periods or loops completed in this wake. */
  protected laps = 0;
  private touchedIn = 0;
  private touchedAt = 0;

  constructor(scope: Scope, label: string | undefined) {
    this.scope = scope;
    this.world = scope.world;
    this.label = label;
    this.world.activities.push(this);
  }

  abstract get name(): string | undefined;
  abstract get duration(): number;
  /** What `served` must reach for `run` to be due. */
  abstract get goal(): number;
  abstract run(): void;
  /** What `clear()` does to it. */
  abstract clear(): void;

  get status() {
    if (this.state !== 'live') return this.state;
    return this.reasons.size > 0 ? 'paused' : 'running';
  }

  get elapsed() {
    if (this.state !== 'live') return this.state === 'done' ? this.duration : 0;
    return Math.max(0, Math.min(this.duration, this.served));
  }

  get remaining() {
    if (this.state !== 'live') return this.state === 'done' ? 0 : this.duration;
    return Math.max(0, this.duration - this.served);
  }

  get progress() {
    if (this.state === 'done') return 1;
    return this.duration === 0 ? 0 : this.elapsed / this.duration;
  }

  pause(reason = '') {
    this.reasons.add(reason);
  }

  resume(reason = '') {
    if (this.reasons.delete(reason) && this.reasons.size === 0) this.touch();
  }

  pass(ms: number) {
    if (this.phase !== 'frames' && this.until === undefined && this.status === 'running') {
      this.served += ms * this.scope.speed;
    }
  }

  sleep(ms: number) {
    this.pass(ms);
    if (this.until === undefined) this.touchedAt -= ms;
  }

  beginWake(isFrame: boolean) {
    this.laps = 0;
    if (isFrame && this.phase === 'frames' && this.isMoving()) this.served++;
  }

  needsFrames() {
    return this.phase !== 'time' && this.isMoving();
  }

  /** In clock time. */
  dueIn() {
    if (this.phase !== 'time' || !this.isMoving()) return Infinity;
    if (this.left <= TOLERANCE) return 0;
    return this.until === undefined ? this.left / this.scope.speed : this.left;
  }

  isDue() {
    if (!this.isMoving() || this.world.isPresent(this.touchedIn) || this.laps >= MOST_PER_WAKE) return false;
    if (this.until === undefined && this.scope.wasPausedInThisWake) return false;
    return this.phase === 'everyFrame' || this.left <= TOLERANCE;
  }

  /** Whether it may leave its call to a later wake, since an earlier event has had to. */
  mayWaitForOthers() {
    return false;
  }

  readonly waitCall: Candidate = { name: undefined, run: () => this.touch() };

  /** How long ago its next event fell due, in its own time. A coalesced call is no event. */
  get eventOverdue() {
    return this.phase === 'time' && this.status === 'running' ? -this.left : -Infinity;
  }

  /** Whether the contract puts it before another that counts the same time. */
  precedes(other: Activity) {
    if (this.scope !== other.scope || (this.until === undefined) !== (other.until === undefined)) return false;
    if (Math.abs(this.left - other.left) > TOLERANCE) return this.left < other.left;
    return (this.world.options.exact || this.phase === 'frames') && this.ticket < other.ticket;
  }

  /** The clock time at which it fell due. That is only known within bounds for what was overdue from the start. */
  fellDue() {
    const at =
      this.until === undefined ? this.scope.whenItWas(this.scope.now + this.left) : this.world.time + this.left;
    if (at === undefined) return { earliest: -Infinity, latest: this.world.time };
    return { earliest: at > this.touchedAt ? at : -Infinity, latest: Math.max(at, this.touchedAt) };
  }

  protected get left() {
    return this.until === undefined ? this.goal - this.served : this.until - this.world.wallTime;
  }

  /** Marks it as scheduled now, which keeps it out of a wake in progress. */
  protected touch() {
    this.touchedIn = this.world.wake;
    this.touchedAt = this.world.time;
  }

  /** The time served that a new duration keeps. A period shortened below it falls due once, now. */
  protected servedWithin(duration: number) {
    return Math.min(this.served, duration + Math.max(0, this.served - this.duration));
  }

  /** The duration after a `sync`. Nothing endless has a time left. */
  protected syncedDuration({ remaining, duration = this.duration }: SyncState) {
    return Math.max(remaining, duration === Infinity ? 0 : duration);
  }

  protected goLive() {
    this.state = 'live';
    this.ticket = this.world.takeTicket();
    this.touch();
  }

  protected call(callback: (() => unknown) | undefined) {
    return this.world.call(callback, this.label ?? this.scope.nearestLabel);
  }

  protected isMoving() {
    return this.status === 'running' && (this.until !== undefined || !this.scope.paused);
  }
}
