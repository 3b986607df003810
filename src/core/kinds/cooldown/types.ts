import type { IgnoredEvent, Pausable } from '../../types/timer.js';
import type { Duration } from '../../values/duration.js';
import type { SyncState } from '../../values/sync-state.js';

/** Options of `createCooldown`. */
export interface CooldownOptions {
  /** Default: 1. It starts full. */
  maxCharges?: number;
  /** Haste: 2 refills twice as fast. Default: 1. */
  rate?: number;
  /** Cooldowns that must be ready too, and are triggered with it: a global cooldown, or a potion group. */
  shared?: readonly Cooldown[];
  /** Called in the wake in which `ready` turns true, or else in the next, if it still is. */
  onReady?: () => void;
  /** A name for error reports and the inspector. */
  label?: string;
}

/** Options of a cooldown's `trigger`. */
export interface TriggerOptions {
  /** With false, the shared cooldowns are neither checked nor triggered. Default: true. */
  shared?: boolean;
  /** How many charges it spends. Default: 1. */
  cost?: number;
  /** How long the charges of this use take to refill, at rate 1. Default: the cooldown's own duration. */
  duration?: Duration;
}

/**
 * Charges that refill one after another. Its times are those of the charge being refilled, in scope time at the
 * present rate. When full it is idle, with `progress` 1 and `remaining` 0.
 */
export interface Cooldown extends Pausable {
  /** A charge is there, and every shared cooldown is ready. */
  readonly ready: boolean;
  readonly readyIn: number;
  readonly charges: number;
  readonly maxCharges: number;
  /** Haste. A change keeps progress. */
  rate: number;
  /** Sets `rate`. The React Compiler forbids assigning to what a hook gave. */
  setRate(rate: number): void;
  /**
   * Spends a charge and triggers the shared cooldowns, or does nothing and gives false. A charge whose time has passed
   * needs no wake to be spent.
   */
  trigger(options?: TriggerOptions | IgnoredEvent): boolean;
  /** Refunds time. What one charge does not need goes to the next. */
  reduce(by: Duration): void;
  /** Fills it. */
  reset(): void;
  /** Changes its settings, and keeps the time served. */
  configure(next: { duration?: Duration; maxCharges?: number }): void;
  /** Takes a server's or a store's word. Overdue time refills charges at once. */
  sync(state: SyncState & { charges: number }): void;
  /** Ends it for good, and makes its shared cooldowns let go of it. */
  dispose(): void;
}
