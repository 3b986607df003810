import type { ReactElement } from 'react';
import { type Timer, TimerBar, TimerText, useScheduler } from 'tickloom';
import { HeroFigure } from './art/hero-figure.tsx';
import { type FightProps, SPOTS } from './rules.ts';
import { useKeys } from './use-keys.ts';

/** The hero, who moves by the arrow keys or a tap on the floor. */
export function Hero({ state, dispatch, cast }: FightProps & { cast: Timer }): ReactElement {
  const fight = useScheduler();
  const move = (to: number): void => {
    if (!fight.paused) dispatch({ type: 'move', to });
  };
  useKeys({ ArrowLeft: () => move(state.spot - 1), ArrowRight: () => move(state.spot + 1) });
  const isCasting = state.castMs !== null;

  return (
    <>
      {SPOTS.map((spot) => (
        <button
          key={spot}
          type="button"
          className="arena-spot"
          data-spot={spot}
          aria-label={`Stand on spot ${spot + 1}`}
          aria-pressed={spot === state.spot}
          onClick={() => move(spot)}
        />
      ))}
      <div className="arena-hero" data-spot={state.spot}>
        <HeroFigure casting={isCasting} />
      </div>
      {isCasting && (
        <TimerBar timer={cast} direction="fill" className="arena-cast">
          <span>Meteor</span>
          <TimerText timer={cast} format="compact" />
        </TimerBar>
      )}
    </>
  );
}
