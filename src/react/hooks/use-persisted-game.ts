import { useMemo, useState } from 'react';
import type { Game, PersistedGame, PersistGameOptions, Scheduler } from '../../core/index.js';
import { attempt, callOut, GameKeeper, Listeners, Problem, type Scope } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';

interface GameArgs<G extends Game> {
  key: string | null | undefined;
  load: (world: Scheduler, state: unknown) => G;
  options: PersistGameOptions | undefined;
  /** The latest that it has rendered. */
  game: G | undefined;
}

/** The fields of a key's game. */
type Shown<G> = Pick<PersistedGame<G>, 'status' | 'game' | 'away' | 'error'> & { key?: unknown };

const CALLER = 'usePersistedGame';
const LOADING = { status: 'loading', game: undefined, away: 0, error: undefined } as const;

class GameBinding<G extends Game> extends Binding<GameArgs<G>> {
  private readonly listeners = new Listeners();
  private args: GameArgs<G> | undefined;
  private keeper: GameKeeper<G> | undefined;

  constructor(
    scope: Scope,
    private readonly show: (shown: Shown<G>) => void,
  ) {
    super(scope);
  }

  readonly methods = {
    save: () => this.keeper?.save(),
    takeOver: () => this.keeper?.takeOver(),
    dispose: () => this.keeper?.dispose(),
    subscribe: (listener: () => void) => this.listeners.add(listener),
  };

  protected update(args: GameArgs<G>): void {
    const isNewKey = this.args && args.key !== this.args.key;
    this.args = args;
    // `load` is the user's code, which must not run in an insertion effect.
    if (isNewKey) callOut(() => this.setShown(!!this.shown && !this.mayBeUnmounting));
  }

  /** A game that is not shown is saved and ended, and so is away. */
  protected override setShown(shown: boolean): void {
    const { key, options, game } = this.args!;
    const ended = this.keeper;
    this.keeper = undefined;
    // Strict Mode ends the first game before it is rendered.
    if (ended?.game === game) ended?.dispose();
    else ended?.abandon();
    if (!shown) return;
    // Each load uses the latest function.
    const made =
      key == null
        ? undefined
        : attempt(() => new GameKeeper(CALLER, this.scope, key, (...given) => this.args!.load(...given), options));
    if (made instanceof Problem) {
      this.reportOnce(made.error);
      return this.show({ ...LOADING, key, status: 'failed', error: made.error });
    }
    const show = (): void => {
      const { status, game, away, error } = made ?? LOADING;
      this.show({ key, status, game, away, error });
      this.listeners.notify(this.scope);
    };
    this.keeper = made;
    made?.subscribe(() => this.keeper === made && show());
    show();
  }

  protected override onUnmount(): void {
    this.setShown(false);
  }
}

/**
 * Loads a whole game on mounting, and keeps it saved: see `persistGame`. It renders when `status` or `away` changes. With a
 * `null` key it stays `'loading'`. `load` may be written inline, and the options are read with each key.
 *
 * @example
 * const { status, game, takeOver } = usePersistedGame('mine', loadMine);
 */
export function usePersistedGame<G extends Game>(
  key: string | null | undefined,
  load: (world: Scheduler, state: unknown) => G,
  options?: PersistGameOptions,
): PersistedGame<G> {
  const scope = useNearestScope();
  const [latest, show] = useState<Shown<G>>(LOADING);
  const { methods } = useBinding(() => new GameBinding(scope, show), { key, load, options, game: latest.game });
  const { status, game, away, error } = latest.key === key ? latest : LOADING;
  return useMemo(() => ({ status, game, away, error, ...methods }), [status, game, away, error, methods]);
}
