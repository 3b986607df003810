import { atomically } from '../scheduler/callouts.js';
import { post } from '../scheduler/post-queue.js';
import { guard } from '../scheduler/report.js';
import { checkScheduler } from '../scheduler/roots.js';
import type { Scheduler } from '../scheduler/types.js';
import { checkOptional, checkType } from '../values/checks.js';
import { type Duration, readDuration, readLimit } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { Charges } from './charges.js';
import { checkMaxCharges, checkRate, type CooldownSettings, readCooldownOptions } from './settings.js';
import type { Cooldown, CooldownOptions } from './types.js';

/** Charges, with the links between shared cooldowns and the telling of changes. */
export class CooldownCore extends Charges implements Cooldown {
  readonly kind = 'cooldown';
  onReady: (() => void) | undefined = undefined;

  private shared: readonly CooldownCore[] = [];
  /** The cooldowns that share this one. */
  private readonly dependents = new Set<CooldownCore>();
  private wasReady = true;
  private owesOnReady = false;
  private onReadyWake = -1;
  /** Its component is not shown. It keeps counting, but `onReady` waits. */
  private muted = false;

  get ready(): boolean {
    return this.charges > 0 && this.shared.every((cooldown) => cooldown.ready);
  }

  get readyIn(): number {
    return this.blocker?.remaining ?? 0;
  }

  get rate(): number {
    return this.haste;
  }

  set rate(rate: number) {
    if (checkRate('cooldown', rate) === this.haste) return;
    this.setHaste(rate);
    this.changed();
  }

  trigger(options?: { shared?: boolean }): boolean {
    const alone = checkOptional('trigger', 'shared', 'boolean', options?.shared) === false;
    if (!this.canStart || !(alone ? this.charges > 0 : this.ready)) return false;
    const spent = (alone ? [this] : reach([this], (cooldown) => cooldown.shared)).filter(
      (cooldown) => cooldown.canStart,
    );
    for (const cooldown of spent) cooldown.spend();
    CooldownCore.announce(spent);
    return true;
  }

  reduce(by: Duration): void {
    const time = readLimit('reduce', 'by', by);
    if (!this.live) return;
    this.refund(time);
    this.changed();
  }

  reset(): void {
    this.abandon();
  }

  configure(next: { duration?: Duration; maxCharges?: number }): void {
    const { duration = this.baseDuration, maxCharges = this.maxCharges } = checkType(
      'configure',
      'next',
      'object',
      next,
    );
    const time = readLimit('configure', 'duration', duration);
    checkMaxCharges('configure', maxCharges);
    if (time === this.baseDuration && maxCharges === this.maxCharges) return;
    this.setBaseDuration(time);
    this.setMaxCharges(maxCharges);
    this.changed();
  }

  sync(state: { charges: number; remaining: Duration }): void {
    const { charges, remaining } = checkType('sync', 'state', 'object', state);
    if (!Number.isInteger(charges) || charges < 0 || charges > this.maxCharges) {
      refuse('sync', 'charges', `an integer from 0 to ${this.maxCharges}`, charges);
    }
    const left = Math.max(0, readDuration('sync', 'remaining', remaining));
    const length = this.refillTime < Infinity ? Math.max(this.refillTime, left) : left;
    this.adopt(charges, length, length < Infinity ? length - left : 0);
  }

  dispose(): void {
    this.retire();
  }

  /** Of itself and those it shares, the one that keeps it from being ready the longest. */
  get blocker(): CooldownCore | undefined {
    let longest: CooldownCore | undefined = this.charges > 0 ? undefined : this;
    for (const { blocker } of this.shared) {
      if (blocker && (!longest || blocker.remaining > longest.remaining)) longest = blocker;
    }
    return longest;
  }

  /** Sets it up, full, without touching any other cooldown. */
  prepare(duration: number, { maxCharges, rate }: CooldownSettings, shared: readonly CooldownCore[]): void {
    this.baseDuration = duration;
    this.charges = this.maxCharges = maxCharges;
    this.haste = rate;
    this.shared = shared;
    this.wasReady = this.ready;
  }

  checkShared(caller: string, shared: readonly Cooldown[]): CooldownCore[] {
    const cores = shared.map((cooldown, index) => checkCooldown(caller, `shared[${index}]`, cooldown));
    if (reach(cores, (cooldown) => cooldown.shared).includes(this)) {
      refuse(caller, 'shared', 'free of cycles', 'a cooldown that shares this one');
    }
    return cores;
  }

  link(wanted: readonly CooldownCore[]): void {
    const shared = this.retired || this.scope.disposed ? [] : wanted;
    if (shared.length > 0) (this.scope.onDispose ??= new Set()).add(this.unlink);
    else this.scope.onDispose?.delete(this.unlink);
    const differs = shared.length !== this.shared.length || shared.some((cooldown) => !this.shared.includes(cooldown));
    for (const cooldown of this.shared) cooldown.dependents.delete(this);
    for (const cooldown of shared) cooldown.dependents.add(this);
    this.shared = shared;
    if (differs || this.ready !== this.wasReady) this.changed();
  }

  /** Takes on a state from a server or a save. */
  adopt(charges: number, length: number, served: number): void {
    if (!this.canStart) return;
    this.setCharges(charges, length, served);
    this.changed();
  }

  fire(): void {
    this.refill();
    for (const cooldown of CooldownCore.announce([this])) cooldown.callOnReady();
  }

  abandon(): void {
    if (this.live) {
      this.setCharges(this.maxCharges);
      this.changed();
    }
  }

  override retire(): void {
    atomically(() => {
      super.retire();
      this.unlink();
    });
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.requestOnReady();
  }

  override changed(): void {
    CooldownCore.announce([this]);
  }

  /** Tells the subscribers of these cooldowns, and of all that share them, once each. Gives all of those. */
  private static announce(cooldowns: readonly CooldownCore[]): CooldownCore[] {
    const affected = reach(cooldowns, ({ dependents }) => dependents);
    for (const cooldown of affected) cooldown.noteReadiness();
    for (const cooldown of affected) cooldown.details?.listeners?.tell(cooldown);
    return affected;
  }

  private noteReadiness(): void {
    if (this.ready === this.wasReady) return;
    this.owesOnReady = this.wasReady = !this.wasReady;
    this.requestOnReady();
  }

  private requestOnReady(): void {
    const { loop } = this.line;
    if (!this.onReady || !this.canStart) this.owesOnReady = false;
    if (this.owesOnReady && !this.muted) loop.followUps.add(this.callOnReady);
    else if (!loop.followUps.delete(this.callOnReady)) return;
    loop.plan();
  }

  private readonly unlink = (): void => this.link([]);

  private readonly callOnReady = (): void => {
    const { loop } = this.line;
    if (!this.owesOnReady || this.muted || !this.canStart || !this.onReady) return;
    // Once a wake from outside a refill, so that an `onReady` that triggers and resets cannot spin.
    if (this.onReadyWake === loop.wakeCount && !loop.followUps.delete(this.callOnReady)) {
      return post(loop, this.callOnReady);
    }
    this.onReadyWake = loop.wakeCount;
    this.owesOnReady = false;
    guard(this, this.onReady, undefined);
  };
}

/** These cooldowns and all that `linked` leads to, once each. */
function reach(
  start: readonly CooldownCore[],
  linked: (cooldown: CooldownCore) => Iterable<CooldownCore>,
): CooldownCore[] {
  const found = new Set(start);
  for (const cooldown of found) for (const next of linked(cooldown)) found.add(next);
  return [...found];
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
  const cooldown = new CooldownCore(checkScheduler(caller, scheduler).timeLine);
  const time = readLimit(caller, 'duration', duration);
  const settings = readCooldownOptions(caller, options);
  const shared = cooldown.checkShared(caller, settings.shared);
  cooldown.prepare(time, settings, shared);
  cooldown.link(shared);
  cooldown.onReady = settings.onReady;
  cooldown.setLabel(settings.label);
  return cooldown;
}
