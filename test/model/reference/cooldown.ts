import { Activity, type SyncState } from './activity.ts';
import type { Scope } from './scope.ts';
import { type Candidate, TOLERANCE } from './world.ts';

interface CooldownOptions {
  maxCharges: number;
  rate: number;
  shared: Cooldown[];
  label: string;
  onReady(): void;
}

/** The model of `Cooldown`. `served` is in scope time at the present rate. */
export class Cooldown extends Activity {
  charges: number;
  maxCharges: number;
  owesReady = false;
  readonly name = undefined;
  readonly readyCall: Candidate;
  /** Of the refill in progress, which a server or a save may set. */
  private period = 0;
  /** For each spent charge after the one being refilled: the duration that its trigger gave, if any. */
  private waiting: (number | undefined)[] = [];
  private length: number;
  private haste: number;
  private shared: Cooldown[];
  private wasReady: boolean;
  private disposed = false;
  private spentInThisWake = 0;
  private calledInThisWake = false;

  constructor(scope: Scope, length: number, options: CooldownOptions) {
    super(scope, options.label);
    this.length = length;
    this.haste = options.rate;
    this.charges = this.maxCharges = options.maxCharges;
    this.shared = scope.disposed ? [] : options.shared;
    this.wasReady = this.ready;
    const run = () => {
      this.owesReady = false;
      this.calledInThisWake = true;
      this.call(options.onReady);
    };
    this.readyCall = { name: options.label, run };
    this.world.cooldowns.push(this);
  }

  get duration() {
    return this.state === 'live' ? this.period : this.length / this.haste;
  }

  get goal() {
    return this.duration;
  }

  override get remaining() {
    return this.state === 'live' ? super.remaining : 0;
  }

  override get elapsed() {
    return this.state === 'live' ? super.elapsed : this.duration;
  }

  override get progress() {
    return this.state === 'live' ? super.progress : 1;
  }

  get ready(): boolean {
    return this.charges > 0 && this.shared.every((other) => other.ready);
  }

  get readyIn(): number {
    return Math.max(this.charges > 0 ? 0 : this.remaining, ...this.shared.map((other) => other.readyIn));
  }

  get rate() {
    return this.haste;
  }

  set rate(rate: number) {
    if (rate === this.haste) return;
    this.served *= this.haste / rate;
    this.period *= this.haste / rate;
    this.haste = rate;
    this.touch();
  }

  trigger({ shared = true, cost = 1, duration }: { shared?: boolean; cost?: number; duration?: number }) {
    const family = shared ? this.family() : [this];
    const costs = family.map((cooldown) => (cooldown === this ? cost : 1));
    if (this.isOver || family.some((cooldown, index) => cooldown.spendable() < costs[index]!)) return false;
    const spendable = family.map((cooldown, index) =>
      this.world.wake && cooldown.charges >= costs[index]! ? cooldown.charges : cooldown.spendable(),
    );
    family.forEach((cooldown, index) => {
      if (cooldown.charges < spendable[index]!) cooldown.touch();
      while (cooldown.charges < spendable[index]!) cooldown.takeBack(false);
      cooldown.spentInThisWake += this.world.wake ? costs[index]! : 0;
      cooldown.spend(costs[index]!, cooldown === this ? duration : undefined);
    });
    this.noteReadiness();
    return true;
  }

  reduce(by: number) {
    if (this.state !== 'live') return;
    this.served += by;
    this.touch();
    while (this.state === 'live' && this.left <= TOLERANCE) this.refill();
  }

  reset() {
    this.setCharges(this.maxCharges);
  }

  configure({ duration = this.length, maxCharges = this.maxCharges }) {
    if (duration !== this.length) {
      this.length = duration;
      this.served = this.servedWithin(duration / this.haste);
      this.period = duration / this.haste;
      this.touch();
    }
    this.maxCharges = maxCharges;
    this.setCharges(this.charges);
  }

  sync(state: SyncState & { charges: number }) {
    const { charges, remaining } = state;
    if (charges > this.maxCharges) throw new RangeError('Too many charges');
    const period = this.syncedDuration(state);
    if (charges !== this.charges) this.waiting = [];
    this.adopt(charges, period, period - Math.max(0, remaining), remaining >= 0);
    if (remaining < 0) this.reduce(-remaining);
    this.noteReadiness();
  }

  dispose() {
    this.disposed = true;
    this.clear();
  }

  clear() {
    if (this.isOver) {
      this.shared = [];
      this.owesReady = false;
    }
    this.reset();
  }

  override beginWake(isFrame: boolean) {
    super.beginWake(isFrame);
    this.spentInThisWake = 0;
    this.calledInThisWake = false;
  }

  run() {
    this.takeBack(true);
  }

  /** A second `onReady` in one wake may be left to the next, so that it cannot spin. */
  get mayWait() {
    return this.calledInThisWake;
  }

  save() {
    const { served, duration, rate, waiting } = this;
    const charges = this.state === 'live' ? this.charges : Infinity;
    return {
      kind: 'cooldown',
      charges,
      served,
      duration,
      rate,
      waiting: [...waiting],
      standsStill: this.scope.paused,
      savedAt: this.world.wallTime,
    };
  }

  restore(saved: ReturnType<Cooldown['save']>, away: number) {
    if (saved.kind !== 'cooldown') throw new TypeError('A save of another kind');
    const stretch = saved.rate / this.haste;
    this.ticket = this.world.takeTicket();
    this.waiting = [...saved.waiting];
    this.adopt(saved.charges, saved.duration * stretch, saved.served * stretch + away);
  }

  private get isOver() {
    return this.disposed || this.scope.disposed;
  }

  /** Itself and all that it shares, the nearest first. */
  private family() {
    const family: Cooldown[] = [this];
    for (const member of family) family.push(...member.shared.filter((other) => !family.includes(other)));
    return family;
  }

  /** Its charges, with those whose time has passed. One that takes no time needs a wake, unless it is between two that do. */
  private spendable() {
    let { charges, served, period } = this;
    const most = Math.max(charges + 1, this.maxCharges - (this.world.wake ? this.spentInThisWake : 0));
    const isBetweenOthers = () => charges > this.charges && this.waiting.slice(charges - this.charges).some(Boolean);
    while (
      this.state === 'live' &&
      charges < most &&
      (period > 0 || isBetweenOthers()) &&
      served >= period - TOLERANCE
    ) {
      served -= period;
      period = (this.waiting[charges++ - this.charges] ?? this.length) / this.haste;
    }
    return charges;
  }

  private spend(cost: number, duration: number | undefined) {
    const missing = this.maxCharges - this.charges;
    this.setCharges(this.charges - cost, false);
    if (missing === 0) this.period = (duration ?? this.length) / this.haste;
    this.waiting.fill(duration, Math.max(0, missing - 1));
  }

  private takeBack(isWhole: boolean) {
    this.refill(isWhole);
    // A charge that was spent in this wake cannot have begun to refill before it.
    const spent = this.world.wake ? this.spentInThisWake : 0;
    if (this.maxCharges - this.charges <= spent) this.adopt(this.charges, this.period, 0, isWhole);
  }

  private adopt(charges: number, period: number, served: number, isWhole = true) {
    this.setCharges(charges, isWhole);
    this.period = period;
    this.served = served;
    this.touch();
  }

  private refill(isWhole = true) {
    this.served -= this.period;
    this.period = (this.waiting.shift() ?? this.length) / this.haste;
    this.setCharges(this.charges + 1, isWhole);
  }

  /** Readiness counts only once a change is whole. */
  private setCharges(charges: number, isWhole = true) {
    this.charges = this.isOver ? this.maxCharges : Math.min(charges, this.maxCharges);
    this.waiting.length = Math.max(0, this.maxCharges - this.charges - 1);
    if (this.charges === this.maxCharges) this.state = 'idle';
    else if (this.state === 'idle') {
      this.served = 0;
      this.period = this.length / this.haste;
      this.goLive();
    }
    if (isWhole) this.noteReadiness();
  }

  private noteReadiness() {
    for (const cooldown of this.world.cooldowns) {
      const { ready } = cooldown;
      if (ready !== cooldown.wasReady) cooldown.owesReady = ready && !cooldown.isOver;
      cooldown.wasReady = ready;
    }
  }
}
