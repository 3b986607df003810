import { Alarm } from '../../kernel/alarm.js';
import { closingPhaseOf } from '../../kernel/closing-phase.js';
import { Listeners } from '../../kernel/listeners.js';
import { onWindow } from '../../kernel/page-events.js';
import { checkScheduler, steadyLine } from '../../kernel/roots.js';
import type { Scope } from '../../kernel/scope.js';
import type { Task } from '../../kernel/timeline.js';
import { isPausedForLong } from '../../kinds/hit-stop.js';
import { schedulerOf } from '../../kinds/scheduler.js';
import type { Scheduler } from '../../types/scheduler.js';
import { checkType } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { attempt, Problem, refuse } from '../../values/errors.js';
import { checkOptions } from '../../values/options.js';
import { clamp } from '../../values/rounding.js';
import { type PageListener, watchPageLife, whenReadable } from '../page.js';
import { readMaxAway, restoreAll, saveAll } from '../save.js';
import { newId } from '../shared/entry.js';
import { checkStorage, type StorageChoice, StorageSlot } from '../storage-slot.js';
import { outranks, type Player, readGame, type SavedGame } from './format.js';
import { keepType, reviveState } from './state-json.js';
import type { Game, PersistedGame, PersistGameOptions } from './types.js';
import { World } from './world.js';

const SAVE_MS = 1000;

/** The games of this tab that are loading or playing. Each gives way to a new one with its key. */
const active = /* @__PURE__ */ new Set<GameKeeper<Game>>();

export class GameKeeper<G extends Game> implements PersistedGame<G>, PageListener {
  status: PersistedGame<G>['status'] = 'loading';
  game: G | undefined;
  away = 0;
  error: unknown;

  private readonly storage: StorageChoice;
  private readonly maxAway: number;
  private readonly listeners = new Listeners();
  private readonly alarm = new Alarm(() => this.saveRegularly());
  private slot!: StorageSlot;
  private me: Player = { turn: 0, player: '' };
  /** Set from the load on, while the time away is still being played out too. */
  private loaded: { world: World; game: G } | undefined;
  private stops: (() => void)[] = [];
  private isDisposed = false;
  /** The time away of this load, until the player can have been told of it. */
  private untoldAway = 0;
  /** The latest that the storage has reported. */
  private lastError: unknown;

  constructor(
    private readonly caller: string,
    private readonly parent: Scope,
    private readonly key: string,
    private readonly load: (world: Scheduler, state: unknown) => G,
    options: PersistGameOptions | undefined,
  ) {
    if (DEV) checkOptions(caller, options, { maxAway: 'own', storage: 'own' });
    if (typeof key !== 'string') refuse(caller, 'key', 'a string', key, false);
    checkType(caller, 'load', 'function', load);
    this.storage = checkStorage(caller, options?.storage ?? 'local');
    this.maxAway = readMaxAway(caller, options);
    if (!parent.disposed) this.begin();
  }

  readonly save = (): void => {
    const { loop } = this.parent;
    // A callback may be in the middle of changing the state.
    if (loop.waking) closingPhaseOf(loop).writes.add(this.write);
    else this.write();
  };

  readonly takeOver = (): void => {
    if (!this.isDisposed && !this.parent.disposed && !active.has(this)) this.begin();
  };

  readonly dispose = (): void => {
    this.isDisposed = true;
    this.write();
    this.stop();
    if (this.status === 'playing') this.setStatus('loading');
  };

  /** Disposes a game that was never shown, so that the next load tells of its time away. */
  abandon(): void {
    if (this.game) this.untoldAway = this.away;
    this.dispose();
  }

  readonly subscribe = (listener: () => void): (() => void) => this.listeners.add(listener);

  onStored(key: string | null | undefined): void {
    if (key == null || key === this.key) this.isStillMine();
  }

  onLeave(): void {
    this.write();
  }

  onReturn(): void {
    this.isStillMine();
  }

  private begin(): void {
    active.add(this);
    this.parent.disposeListeners.add(this.dispose);
    this.setStatus('loading');
    const stopWaiting = whenReadable(this.parent, () => this.open());
    if (!this.loaded) this.stops.push(stopWaiting);
  }

  private open(): void {
    const { caller, parent, key, maxAway } = this;
    const rivals = [...active].filter((other) => other !== this && other.key === key);
    for (const rival of rivals) rival.write();
    this.slot = new StorageSlot(caller, this.storage, key, {
      report: (error) => parent.report((this.lastError = error), key),
    });
    const found = this.slot.read((json) => readGame(caller, json));
    if (found === 'damaged') return this.fail(this.lastError);
    const saved = typeof found === 'object' ? found.value : undefined;
    // A new game outranks a frozen tab's old one. If it could not read, whatever turns out to be stored outranks it.
    const nextTurn = Math.max(saved?.turn ?? Math.floor(parent.wall.read()), this.me.turn) + 1;
    this.me = { turn: found === 'blocked' ? 0 : nextTurn, player: newId() };

    const world = new World(caller, parent, key, maxAway, (away) => this.setAway(away));
    this.stops.push(() => world.dispose());
    const made = attempt((): [G, ReadonlySet<Task>] => {
      const game = this.load(schedulerOf(world.scope), reviveState(saved?.state));
      if (typeof game?.snapshot !== 'function')
        refuse(caller, 'the result of load', 'an object with a snapshot method', game, false);
      const { timers } = game.snapshot();
      return [game, restoreAll(caller, timers, saved?.timers ?? saveAll(caller, {}), maxAway)[1]];
    });
    if (made instanceof Problem) {
      parent.report(made.error, key);
      return this.fail(made.error);
    }

    const [game, restored] = made;
    const away = !saved || saved.paused ? 0 : clamp(parent.wall.read() - saved.savedAt, 0, maxAway);
    this.untoldAway = away + (saved?.untoldAway ?? 0);
    this.loaded = { world, game };
    // A player who turns to another window may take the game over there.
    this.stops.push(
      watchPageLife(this),
      onWindow(['blur'], ({ target, currentTarget }) => target === currentTarget && this.save()),
    );
    this.saveRegularly();
    for (const rival of rivals) rival.isStillMine();
    if (this.loaded?.world !== world) return;
    world.catchUp(restored, () => {
      this.game = game;
      this.away = this.untoldAway;
      this.untoldAway = 0;
      this.setStatus('playing');
    });
  }

  private saveRegularly(): void {
    this.alarm.set(steadyLine(this.parent), SAVE_MS);
    // Even if it cannot save: a world that goes unread for long takes that for sleep.
    this.loaded?.world.scope.timeLine.refresh();
    this.save();
  }

  private readonly write = (): void => {
    const { loaded, caller, slot } = this;
    if (!loaded || !this.isStillMine()) return;
    const { scope } = loaded.world;
    const saved = attempt((): SavedGame => {
      scope.timeLine.refresh();
      const { state, timers } = loaded.game.snapshot();
      const common = { savedAt: scope.wall.read(), paused: isPausedForLong(scope, scope), ...this.me };
      const untoldAway = this.untoldAway || undefined;
      return { version: 2, kind: 'game', ...common, untoldAway, state, timers: saveAll(caller, timers, scope) };
    });
    if (saved instanceof Problem) slot.report(saved.error);
    // A game that has ended its own world has no timers left to save.
    else if (!scope.disposed) slot.write(saved, keepType);
  };

  /** Looks at the storage, and stops if the game there is no longer the one that it plays. */
  private isStillMine(): boolean {
    if (!this.loaded) return false;
    const found = this.slot.read((json) => readGame(this.caller, json));
    // A write that it outranks is a frozen or slow tab's, and its own next one replaces that.
    const isTaken = typeof found === 'object' && outranks(found.value, this.me);
    if (!isTaken && found !== 'damaged' && found !== 'removed') return found !== 'blocked';
    this.stop();
    if (found === 'damaged') this.fail(this.lastError);
    else if (isTaken) this.setStatus('elsewhere');
    else this.takeOver();
    return false;
  }

  private fail(error: unknown): void {
    this.stop();
    this.setStatus('failed', error);
  }

  private stop(): void {
    this.loaded = this.game = undefined;
    active.delete(this);
    this.parent.disposeListeners.delete(this.dispose);
    this.alarm.clear();
    for (const stop of this.stops.splice(0)) stop();
  }

  private setAway(away: number): void {
    this.away = away;
    this.listeners.notify(this.parent);
  }

  private setStatus(status: PersistedGame<G>['status'], error?: unknown): void {
    this.status = status;
    this.error = error;
    this.listeners.notify(this.parent);
  }
}

/**
 * Keeps a whole game under a key: its state and its timers in one write, each second and on leaving. The time away is played
 * out as if the page had been open. One tab plays at a time.
 *
 * @example
 * const saved = persistGame(scheduler, 'mine', (world, state) => {
 *   let gold = (state as number | undefined) ?? 0;
 *   const mine = world.repeat(({ periods }) => (gold += periods), '1s');
 *   return { snapshot: () => ({ state: gold, timers: { mine } }) };
 * });
 */
export function persistGame<G extends Game>(
  scheduler: Scheduler,
  key: string,
  load: (world: Scheduler, state: unknown) => G,
  options?: PersistGameOptions,
): PersistedGame<G> {
  const caller = 'persistGame';
  return new GameKeeper(caller, checkScheduler(caller, scheduler), key, load, options);
}
