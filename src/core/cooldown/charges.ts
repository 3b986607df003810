import { TimedCore } from '../scheduler/timed.js';
import { Grid, TOLERANCE } from '../values/rounding.js';

/** The arithmetic of one cooldown's charges. It checks no input and tells no one. */
export abstract class Charges extends TimedCore {
  charges = 1;
  maxCharges = 1;
  /** The time a charge takes at rate 1. */
  protected baseDuration = 0;
  protected haste = 1;

  private readonly grid = new Grid();
  private spendingWake = -1;
  private spentInWake = 0;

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

  /** Sets the charges, and the refill in progress unless that makes it full. */
  protected setCharges(charges: number, length = this.refillTime, served = 0): void {
    this.charges = Math.min(charges, this.maxCharges);
    if (this.charges === this.maxCharges) return this.end(0);
    if (!this.live) this.launch();
    this.shape(length, served);
  }

  protected spend(): void {
    const { wakeCount, waking } = this.line.loop;
    if (waking) {
      this.spentInWake = this.spendingWake === wakeCount ? this.spentInWake + 1 : 1;
      this.spendingWake = wakeCount;
    }
    if (this.live) this.charges--;
    else this.setCharges(this.charges - 1);
  }

  /** Takes back the charge that has fallen due. */
  protected refill(): void {
    const missing = this.maxCharges - ++this.charges;
    const length = this.refillTime;
    // While catching up after a gap, a charge spent just now cannot have begun to refill in the past.
    const spentJustNow = this.spendingWake === this.line.loop.wakeCount && missing <= this.spentInWake;
    if (missing === 0 || spentJustNow) this.setCharges(this.charges);
    else this.roll(length < Infinity ? this.grid.next(this.deadline, length) : this.deadline, length, true);
  }

  protected refund(time: number): void {
    if (time === Infinity) return this.setCharges(this.maxCharges);
    const served = this.served + time;
    const spare = served - this.length;
    if (spare < -TOLERANCE) return this.shape(this.length, served);
    const length = this.refillTime;
    const more = length > 0 ? Math.floor((spare + TOLERANCE) / length) : Infinity;
    this.setCharges(this.charges + 1 + more, length, Math.max(0, more > 0 ? spare - more * length : spare));
  }

  protected setHaste(rate: number): void {
    const stretch = this.haste / rate;
    this.haste = rate;
    if (this.live) this.shape(this.length * stretch, this.served * stretch);
  }

  protected setBaseDuration(duration: number): void {
    if (duration === this.baseDuration) return;
    this.baseDuration = duration;
    if (this.live) this.reshape(this.refillTime);
  }

  protected setMaxCharges(maxCharges: number): void {
    this.maxCharges = maxCharges;
    if (!this.live || this.charges >= maxCharges) this.setCharges(this.canStart ? this.charges : maxCharges);
  }

  protected get refillTime(): number {
    return this.baseDuration / this.haste;
  }
}
