import { atomically } from '../../kernel/callouts.js';
import { checkScheduler } from '../../kernel/roots.js';
import { beginChange, Span } from '../../kernel/span.js';
import type { Scheduler } from '../../types/scheduler.js';
import type { TimerChange } from '../../types/timer.js';
import { checkPositiveInteger, checkType } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { type Duration, readLimit } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { checkOptions, readOptions } from '../../values/options.js';
import { clamp, Grid, TOLERANCE } from '../../values/rounding.js';
import { readSyncState, SYNC_OPTIONS, type SyncState } from '../../values/sync-state.js';
import { type Charged, Readiness } from './readiness.js';
import { checkRate, COOLDOWN_OPTIONS, type CooldownSettings, cooldownSettings } from './settings.js';
import type { Cooldown, CooldownOptions, TriggerOptions } from './types.js';

/** Charges. Its span is the refill of the next one, so it is live whenever it is not full. */
export class CooldownCore extends Span implements Cooldown, Charged {
  readonly kind = 'cooldown';
  readonly readiness: Readiness<CooldownCore> = new Readiness(this);
  charges = 1;
  maxCharges = 1;
  /** The times, at rate 1, of the refills after the present one. Undefined, like all past the end, is the usual time. */
  laterRefills: (number | undefined)[] = [];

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
    this.notify('adjust');
  }

  trigger(options?: TriggerOptions): boolean {
    beginChange(this, 'trigger');
    const spent = this.checkTrigger(options);
    const duration = options?.duration == null ? undefined : readLimit('trigger', 'duration', options.duration);
    for (const { owner } of spent) {
      if (owner === this) this.spend(options?.cost ?? 1, duration);
      else owner.spend(1);
    }
    Readiness.announce(spent, 'start');
    return spent.length > 0;
  }

  /** Triggers it for a user's press. Where tabs share the cooldown, that has to wait for their agreement. */
  claim(options?: TriggerOptions): boolean | Promise<boolean> {
    return this.trigger(options);
  }

  /** Gives all that a trigger would spend now: none if it would fail. */
  checkTrigger(options: TriggerOptions | undefined): Readiness<CooldownCore>[] {
    if (DEV) checkOptions('trigger', options, { shared: 'boolean', cost: 'own', duration: 'own' });
    readLimit('trigger', 'duration', options?.duration ?? 0);
    const cost = checkPositiveInteger('trigger', 'cost', options?.cost ?? 1);
    const family = options?.shared === false ? [this.readiness] : this.readiness.withShared;
    for (const { owner } of family.slice(1)) owner.beforeChange();
    const fallsShort = ({ owner, isBlocked }: Readiness<CooldownCore>): boolean =>
      isBlocked || owner.spendable < (owner === this ? cost : 1);
    return !this.canStart || family.some(fallsShort) ? [] : family.filter(({ owner }) => owner.canStart);
  }

  /** Its charges, with those that are due but have had no wake. */
  get spendable(): number {
    return this.charges + this.overdueCharges;
  }

  reduce(by: Duration): void {
    beginChange(this, 'reduce');
    const time = readLimit('reduce', 'by', by);
    if (!this.live) return;
    this.refund(time);
    this.notify('adjust');
  }

  reset(): void {
    beginChange(this, 'reset');
    this.makeIdle();
  }

  configure(next: { duration?: Duration; maxCharges?: number }): void {
    beginChange(this, 'configure');
    if (DEV)
      checkOptions('configure', checkType('configure', 'next', 'object', next), { duration: 'own', maxCharges: 'own' });
    const { duration = this.baseDuration, maxCharges = this.maxCharges } = readOptions(next);
    const time = readLimit('configure', 'duration', duration);
    checkPositiveInteger('configure', 'maxCharges', maxCharges);
    if (time === this.baseDuration && maxCharges === this.maxCharges) return;
    if (time !== this.baseDuration) {
      this.baseDuration = time;
      if (this.live) this.setLengthKeepingServed(this.refillTime);
    }
    this.maxCharges = maxCharges;
    this.dropSpareRefills();
    if (!this.live || this.charges >= maxCharges) this.setCharges(this.canStart ? this.charges : maxCharges);
    this.notify('adjust');
  }

  sync(state: SyncState & { charges: number }): void {
    beginChange(this, 'sync');
    const { charges } = checkType('sync', 'state', 'object', state);
    if (DEV) checkOptions('sync', state, SYNC_OPTIONS, { charges: 'own' });
    if (!Number.isInteger(charges) || charges < 0 || charges > this.maxCharges) {
      refuse('sync', 'charges', DEV && `an integer from 0 to ${this.maxCharges}`, charges);
    }
    const [length, served] = readSyncState(state, this.duration);
    if (!this.canStart) return;
    if (charges !== this.charges) this.laterRefills = [];
    this.setCharges(charges, length, Math.min(served, length));
    if (this.live && served > length) this.refund(served - length);
    this.markSynced();
    this.notify('adjust');
  }

  dispose(): void {
    beginChange(this, 'dispose');
    this.retire();
  }

  /** Sets up a new cooldown, full, without touching any other. It is for a render, which React may throw away. */
  preview({ duration, maxCharges, rate, shared }: CooldownSettings): void {
    this.baseDuration = duration;
    this.charges = this.maxCharges = maxCharges;
    this.haste = rate;
    this.readiness.preview(shared.map((other) => (other as CooldownCore).readiness));
  }

  /** Applies what differs from the `last` settings, so that `rate = …` and `configure` hold until then. With none, it is full. */
  applySettings(next: CooldownSettings, last?: CooldownSettings): void {
    const { caller, duration, maxCharges, rate, onReady } = next;
    const shared = next.shared.map((other) => (other as CooldownCore).readiness);
    if (shared.some(({ withShared }) => withShared.includes(this.readiness))) {
      refuse(caller, 'shared', DEV && 'free of cycles', 'a cooldown that shares this one');
    }
    this.readiness.onReady = onReady;
    if (!last) this.charges = maxCharges;
    if (duration !== last?.duration || maxCharges !== last.maxCharges) {
      this.configure({
        duration: duration === last?.duration ? undefined : duration,
        maxCharges: maxCharges === last?.maxCharges ? undefined : maxCharges,
      });
    }
    if (rate !== last?.rate) this.setRate(rate);
    this.readiness.link(shared);
  }

  /** Makes a live cooldown the latest scheduled. It must then be given its charges. */
  renewOrder(): void {
    this.activate();
  }

  fire(): void {
    this.refill(true);
    for (const affected of Readiness.announce([this.readiness], 'fire')) affected.callOnReady();
  }

  stop(): void {
    this.beforeChange();
    this.makeIdle();
  }

  makeIdle(): void {
    if (!this.live) return;
    this.setCharges(this.maxCharges);
    this.notify('cancel');
  }

  override retire(): void {
    atomically(() => {
      super.retire();
      this.readiness.unlink();
    });
  }

  override notify(change: TimerChange): void {
    Readiness.announce([this.readiness], change);
  }

  private get refillTime(): number {
    return this.baseDuration / this.haste;
  }

  /** Sets the charges, and the refill in progress unless that makes it full. */
  setCharges(charges: number, length = this.refillTime, served = 0): void {
    this.charges = Math.min(charges, this.maxCharges);
    this.dropSpareRefills();
    if (this.charges === this.maxCharges) return this.end(false);
    if (!this.live) this.activate();
    this.setSpan(length, served);
  }

  /** Charges whose time has passed, though no wake has given them back yet. One that takes no time needs the wake. */
  private get overdueCharges(): number {
    let spare = this.live && this.length > 0 ? this.served - this.length + TOLERANCE : -1;
    if (spare < 0) return 0;
    const own = this.laterRefills.filter((time = this.baseDuration) => (spare -= time / this.haste) >= 0).length;
    const more = this.refillTime > 0 && spare > 0 ? Math.floor(spare / this.refillTime) : 0;
    return clamp(1 + own + more, 1, this.maxCharges - this.charges - this.line.count(this, 0));
  }

  private spend(cost: number, duration?: number): void {
    // Overdue charges come back first, or the time that they had to spare would pay for this one. A wake in progress
    // guards against that by its tally, and gives them back one by one, each with its `onReady`.
    const takesBack = !this.scope.loop.waking || this.charges < cost;
    for (let overdue = takesBack ? this.overdueCharges : 0; overdue > 0; overdue--) this.refill(false);
    this.line.count(this, cost);
    const { laterRefills } = this;
    if (duration !== undefined) {
      const missing = this.maxCharges - this.charges;
      for (let index = 0; index < missing + cost - 1; index++)
        laterRefills[index] ??= index >= missing - 1 ? duration : undefined;
    }
    if (this.live) this.charges -= cost;
    else this.setCharges(this.charges - cost, (duration ?? this.baseDuration) / this.haste);
  }

  /** Forgets the times of refills that there is no longer room for. */
  private dropSpareRefills(): void {
    this.laterRefills.splice(Math.max(0, this.maxCharges - this.charges - 1));
  }

  private takeNextRefill(): number {
    return (this.laterRefills.shift() ?? this.baseDuration) / this.haste;
  }

  /** Takes back the charge that has fallen due. */
  private refill(catchUp: boolean): void {
    const missing = this.maxCharges - ++this.charges;
    const length = this.takeNextRefill();
    // While catching up after a gap, a charge spent in this wake cannot have begun to refill in the past.
    if (missing <= this.line.count(this, 0)) this.setCharges(this.charges, length);
    else this.setNextSpan(length < Infinity ? this.grid.next(this.deadline, length) : this.deadline, length, catchUp);
  }

  private refund(time: number): void {
    if (time === Infinity) return this.setCharges(this.maxCharges);
    const served = this.served + time;
    const spare = served - this.length;
    if (spare < -TOLERANCE) return this.setSpan(this.length, served);
    if (this.laterRefills.length > 0) {
      this.setCharges(this.charges + 1, this.takeNextRefill());
      return void (this.live && this.refund(Math.max(0, spare)));
    }
    const length = this.refillTime;
    const more = length > 0 ? Math.floor((spare + TOLERANCE) / length) : Infinity;
    this.setCharges(this.charges + 1 + more, length, Math.max(0, more > 0 ? spare - more * length : spare));
  }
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
  if (DEV) checkOptions(caller, options, COOLDOWN_OPTIONS);
  const cooldown = new CooldownCore(checkScheduler(caller, scheduler));
  const settings = cooldownSettings(caller, duration, options);
  cooldown.preview(settings);
  cooldown.applySettings(settings);
  cooldown.setLabel(options?.label);
  return cooldown;
}
