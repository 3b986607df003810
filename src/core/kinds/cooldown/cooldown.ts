import { atomically } from '../../runtime/callouts.js';
import { checkScheduler } from '../../runtime/roots.js';
import { Span } from '../../timed/span.js';
import type { Scheduler } from '../../types/scheduler.js';
import { checkOptional, checkType } from '../../values/checks.js';
import { type Duration, readDuration, readLimit } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { Grid, TOLERANCE } from '../../values/rounding.js';
import { type Charged, Readiness } from './readiness.js';
import { checkMaxCharges, checkRate, type CooldownSettings, readCooldownOptions } from './settings.js';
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
    if (checkRate('cooldown', rate) === this.haste) return;
    const stretch = this.haste / rate;
    this.haste = rate;
    if (this.live) this.setSpan(this.length * stretch, this.served * stretch);
    this.notify();
  }

  trigger(options?: { shared?: boolean }): boolean {
    const { readiness } = this;
    const alone = checkOptional('trigger', 'shared', 'boolean', options?.shared) === false;
    if (!this.canStart || !(alone ? this.charges > 0 : this.ready)) return false;
    const spent = (alone ? [readiness] : readiness.withShared).filter(({ owner }) => owner.canStart);
    for (const { owner } of spent) owner.spend();
    Readiness.announce(spent);
    return true;
  }

  reduce(by: Duration): void {
    const time = readLimit('reduce', 'by', by);
    if (!this.live) return;
    this.refund(time);
    this.notify();
  }

  reset(): void {
    this.onClear();
  }

  configure(next: { duration?: Duration; maxCharges?: number }): void {
    checkType('configure', 'next', 'object', next);
    const { duration = this.baseDuration, maxCharges = this.maxCharges } = next;
    const time = readLimit('configure', 'duration', duration);
    checkMaxCharges('configure', maxCharges);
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
    const { charges, remaining } = checkType('sync', 'state', 'object', state);
    if (!Number.isInteger(charges) || charges < 0 || charges > this.maxCharges) {
      refuse('sync', 'charges', `an integer from 0 to ${this.maxCharges}`, charges);
    }
    const left = Math.max(0, readDuration('sync', 'remaining', remaining));
    const length = this.refillTime < Infinity ? Math.max(this.refillTime, left) : left;
    this.restoreProgress(charges, length, length < Infinity ? length - left : 0);
  }

  dispose(): void {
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

  fire(): void {
    this.refill();
    for (const affected of Readiness.announce([this.readiness])) affected.callOnReady();
  }

  onClear(): void {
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

  private spend(): void {
    this.scope.loop.tally(this);
    if (this.live) this.charges--;
    else this.setCharges(this.charges - 1);
  }

  /** Takes back the charge that has fallen due. */
  private refill(): void {
    const missing = this.maxCharges - ++this.charges;
    const length = this.refillTime;
    // While catching up after a gap, a charge spent in this wake cannot have begun to refill in the past.
    if (missing <= this.scope.loop.tallyOf(this)) this.setCharges(this.charges);
    else this.setNextSpan(length < Infinity ? this.grid.next(this.deadline, length) : this.deadline, length, true);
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
