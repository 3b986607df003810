import type { RestoreOptions, Savable } from '../save.js';
import type { StorageLike } from '../storage-slot.js';

/** What `load` gives. It may have any other members. */
export interface Game {
  /**
   * All that is to be saved. `state` is stored as JSON, with any `Map`, `Set`, `BigInt`, `NaN` or `Infinity` in it kept.
   * `load` must make each of `timers` again from it.
   */
  snapshot(): { state: unknown; timers: Record<string, Savable> };
}

/** Options of `persistGame` and `usePersistedGame`. */
export interface PersistGameOptions extends RestoreOptions {
  /** Default: `'local'`. */
  storage?: 'local' | 'session' | StorageLike;
}

/** A game that is kept in storage, and played in one tab. Its methods can be passed on alone. */
export interface PersistedGame<G> {
  /** It is `'loading'` until the time away has been played out, and `'elsewhere'` once another tab has taken the game. */
  readonly status: 'loading' | 'playing' | 'elsewhere' | 'failed';
  /** Undefined unless it is playing. */
  readonly game: G | undefined;
  /** The time away that was played out at the latest load, or after the latest device sleep. */
  readonly away: number;
  /** Why it has failed. */
  readonly error: unknown;
  /** Saves now. From a timer's callback, it saves at the end of the wake. */
  save(): void;
  /** Loads the latest save, and takes the game from any other tab. Ignored while loading or playing. */
  takeOver(): void;
  /** Saves, and ends the world. With no game left, `'playing'` turns to `'loading'` for good. */
  dispose(): void;
  /** Hears changes of its fields. Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}
