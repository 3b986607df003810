import { atomically } from '../../runtime/callouts.js';
import { checkScheduler } from '../../runtime/roots.js';
import { beginChange, Span } from '../../timed/span.js';
import type { Scheduler } from '../../types/scheduler.js';
import { checkOptional, checkPositiveInteger, checkType, readOptions } from '../../values/checks.js';
import { type Duration, readDuration, readLimit } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { clamp, Grid, TOLERANCE } from '../../values/rounding.js';
import { type Charged, Readiness } from './readiness.js';
import { checkRate, type CooldownSettings, readCooldownOptions } from './settings.js';
import type { Cooldown, CooldownOptions } from './types.js';

/** Charges. Its span is the refill of the next one, so it is live whenever it is not full. */
export class CooldownCore extends Span implements Cooldown, Charged {
  readonly kind = 'cooldown';
  readonly readiness: Readiness<CooldownCore> = new Readiness(this);
  charges = 1;
  maxCharges = 1;

  /** The time a charge takes at rate 1. */
  private baseDuration = 0;
  private haste = 1;
  private readonly grid = new Grid();

  override get duration(): number {
    return this.live ? this.length : this.refillTime;
  }

  override get elapsed(): number {
    return this.live ? super.elapsed : this.duration;
  }

  override get remaining(): number {
    return this.live ? super.remaining : 0;
  }

  override get progress(): number {
    return this.live ? super.progress : 1;
  }

  get ready(): boolean {
    return this.readiness.ready;
  }

  get readyIn(): number {
    return this.readiness.blocker?.remaining ?? 0;
  }

  get rate(): number {
    return this.haste;
  }

  set rate(rate: number) {
    this.setRate(checkRate('cooldown', rate));
  }

  setRate(rate: number): void {
    beginChange(this, 'setRate');
    if (checkRate('setRate', rate) === this.haste) return;
    const stretch = this.haste / rate;
    this.haste = rate;
    if (this.live) this.setSpan(this.length * stretch, this.served * stretch);
    this.notify();
  }

  trigger(options?: { shared?: boolean; cost?: number }): boolean {
    beginChange(this, 'trigger');
    const alone = checkOptional('trigger', 'shared', 'boolean', options?.shared) === false;
    const cost = checkPositiveInteger('trigger', 'cost', options?.cost ?? 1);
    const costOf = (cooldown: CooldownCore): number => (cooldown === this ? cost : 1);
    const family = alone ? [this.readiness] : this.readiness.withShared;
    for (const { owner } of family.slice(1)) owner.keeper?.beforeChange();
    if (!this.canStart || family.some(({ owner }) => owner.charges + owner.overdueCharges < costOf(owner)))
      return false;
    const spent = family.filter(({ owner }) => owner.canStart);
    for (const { owner } of spent) owner.spend(costOf(owner));
    Readiness.announce(spent);
    return true;
  }

  reduce(by: Duration): void {
    beginChange(this, 'reduce');
    const time = readLimit('reduce', 'by', by);
    if (!this.live) return;
    this.refund(time);
    this.notify();
  }

  reset(): void {
    beginChange(this, 'reset');
    this.fill();
  }

  configure(next: { duration?: Duration; maxCharges?: number }): void {
    beginChange(this, 'configure');
    checkType('configure', 'next', 'object', next);
    const { duration = this.baseDuration, maxCharges = this.maxCharges } = readOptions('configure', next);
    const time = readLimit('configure', 'duration', duration);
    checkPositiveInteger('configure', 'maxCharges', maxCharges);
    if (time === this.baseDuration && maxCharges === this.maxCharges) return;
    if (time !== this.baseDuration) {
      this.baseDuration = time;
      if (this.live) this.setLengthKeepingServed(this.refillTime);
    }
    this.maxCharges = maxCharges;
    if (!this.live || this.charges >= maxCharges) this.setCharges(this.canStart ? this.charges : maxCharges);
    this.notify();
  }

  sync(state: { charges: number; remaining: Duration }): void {
    beginChange(this, 'sync');
    const { charges, remaining } = checkType('sync', 'state', 'object', state);
    if (!Number.isInteger(charges) || charges < 0 || charges > this.maxCharges) {
      refuse('sync', 'charges', `an integer from 0 to ${this.maxCharges}`, charges);
    }
    const left = Math.max(0, readDuration('sync', 'remaining', remaining));
    const length = this.refillTime < Infinity ? Math.max(this.refillTime, left) : left;
    this.restoreProgress(charges, length, length < Infinity ? length - left : 0);
  }

  dispose(): void {
    beginChange(this, 'dispose');
    this.retire();
  }

  /** Sets up a new cooldown, full, without touching any other. */
  prepare(duration: number, { maxCharges, rate }: CooldownSettings, shared: readonly Readiness<CooldownCore>[]): void {
    this.baseDuration = duration;
    this.charges = this.maxCharges = maxCharges;
    this.haste = rate;
    this.readiness.preview(shared);
  }

  checkShared(caller: string, shared: readonly Cooldown[]): Readiness<CooldownCore>[] {
    const others = shared.map((cooldown, index) => checkCooldown(caller, `shared[${index}]`, cooldown).readiness);
    if (others.some(({ withShared }) => withShared.includes(this.readiness))) {
      refuse(caller, 'shared', 'free of cycles', 'a cooldown that shares this one');
    }
    return others;
  }

  /** Takes on a state from a server or a save. */
  restoreProgress(charges: number, length: number, served: number): void {
    if (!this.canStart) return;
    this.setCharges(charges, length, served);
    this.notify();
  }

  /** Makes a live cooldown the latest scheduled. It must then be restored. */
  renewOrder(): void {
    this.activate();
  }

  fire(): void {
    if (this.keeper?.beforeFire() === false) return;
    this.refill(true);
    this.keeper?.afterFire();
    for (const affected of Readiness.announce([this.readiness])) affected.callOnReady();
  }

  onClear(): void {
    this.keeper?.beforeChange();
    this.fill();
  }

  fill(): void {
    if (!this.live) return;
    this.setCharges(this.maxCharges);
    this.notify();
  }

  override retire(): void {
    atomically(() => {
      super.retire();
      this.readiness.unlink();
    });
  }

  override notify(): void {
    Readiness.announce([this.readiness]);
  }

  notifyOwnSubscribers(): void {
    super.notify();
  }

  private get refillTime(): number {
    return this.baseDuration / this.haste;
  }

  /** Sets the charges, and the refill in progress unless that makes it full. */
  private setCharges(charges: number, length = this.refillTime, served = 0): void {
    this.charges = Math.min(charges, this.maxCharges);
    if (this.charges === this.maxCharges) return this.end(false);
    if (!this.live) this.activate();
    this.setSpan(length, served);
  }

  /** Charges whose time has passed, though no wake has given them back yet. One that takes no time needs the wake. */
  private get overdueCharges(): number {
    const spare = this.live && this.length > 0 ? this.served - this.length + TOLERANCE : -1;
    if (spare < 0) return 0;
    const more = this.refillTime > 0 ? Math.floor(spare / this.refillTime) : 0;
    return clamp(1 + more, 1, this.maxCharges - this.charges - this.scope.loop.tallyOf(this));
  }

  private spend(cost: number): void {
    // Overdue charges come back first, or the time that they had to spare would pay for this one. A wake in progress
    // guards against that by its tally, and gives them back one by one, each with its `onReady`.
    const takesBack = !this.scope.loop.waking || this.charges < cost;
    for (let overdue = takesBack ? this.overdueCharges : 0; overdue > 0; overdue--) this.refill(false);
    this.scope.loop.tally(this, cost);
    if (this.live) this.charges -= cost;
    else this.setCharges(this.charges - cost);
  }

  /** Takes back the charge that has fallen due. */
  private refill(catchUp: boolean): void {
    const missing = this.maxCharges - ++this.charges;
    const length = this.refillTime;
    // While catching up after a gap, a charge spent in this wake cannot have begun to refill in the past.
    if (missing <= this.scope.loop.tallyOf(this)) this.setCharges(this.charges);
    else this.setNextSpan(length < Infinity ? this.grid.next(this.deadline, length) : this.deadline, length, catchUp);
  }

  private refund(time: number): void {
    if (time === Infinity) return this.setCharges(this.maxCharges);
    const served = this.served + time;
    const spare = served - this.length;
    if (spare < -TOLERANCE) return this.setSpan(this.length, served);
    const length = this.refillTime;
    const more = length > 0 ? Math.floor((spare + TOLERANCE) / length) : Infinity;
    this.setCharges(this.charges + 1 + more, length, Math.max(0, more > 0 ? spare - more * length : spare));
  }
}

export function checkCooldown(caller: string, argument: string, value: Cooldown): CooldownCore {
  return value instanceof CooldownCore ? value : refuse(caller, argument, 'a tickloom cooldown', value, false);
}

/**
 * Makes a cooldown, full. By default it has one charge.
 *
 * @example
 * const global = createCooldown(scheduler, '1.5s');
 * const dash = createCooldown(scheduler, '10s', { maxCharges: 2, shared: [global] });
 * if (dash.trigger()) player.dash();
 */
export function createCooldown(scheduler: Scheduler, duration: Duration, options?: CooldownOptions): Cooldown {
  const caller = 'createCooldown';
  const cooldown = new CooldownCore(checkScheduler(caller, scheduler));
  const time = readLimit(caller, 'duration', duration);
  const settings = readCooldownOptions(caller, options);
  const shared = cooldown.checkShared(caller, settings.shared);
  cooldown.prepare(time, settings, shared);
  cooldown.readiness.link(shared);
  cooldown.readiness.onReady = settings.onReady;
  cooldown.setLabel(settings.label);
  return cooldown;
}
