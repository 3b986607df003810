import type { ReactElement } from 'react';
import { TimerBar, TimerRing, TimerText } from 'tickloom';
import { HeroFigure } from './art/hero-figure.tsx';
import { type FightProps, SPOTS } from './rules.ts';
import type { Skills } from './use-skills.ts';

/** The hero, and the floor, where a tap moves them. */
export function Hero({ state, dispatch, timers: { cast, charge } }: FightProps & Pick<Skills, 'timers'>): ReactElement {
  const isCasting = state.castMs > 0;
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
          // A browser makes no click of a finger while another is down.
          onPointerDown={() => dispatch({ type: 'move', to: spot })}
          onClick={() => dispatch({ type: 'move', to: spot })}
        />
      ))}
      <div className="arena-hero" data-spot={state.spot}>
        <HeroFigure casting={isCasting || state.charging} />
        {state.charging && <TimerRing timer={charge} direction="fill" />}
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
