import type { ReactElement } from 'react';
import { CooldownButton, TimerBar, TimerRing, TimerText, useTimerState } from 'tickloom';
import { HeroFigure } from './art/hero-figure.tsx';
import { HIT_STOP_MS, SPOTS } from './rules.ts';
import type { Player } from './use-player.ts';

/** The hero, and the floor, where a tap moves them. */
export function Hero({ state, dispatch, timers: { Step, cast, charge } }: Player): ReactElement {
  const isCharging = useTimerState(charge).status === 'running';
  return (
    <>
      {SPOTS.map((spot) => (
        <CooldownButton
          key={spot}
          cooldown={Step}
          pressOn="down"
          buffer={HIT_STOP_MS}
          onTrigger={() => dispatch({ type: 'move', to: spot })}
          className="arena-spot"
          data-spot={spot}
          aria-label={`Stand on spot ${spot + 1}`}
          aria-pressed={spot === state.spot}
        />
      ))}
      <div className="arena-hero" data-spot={state.spot}>
        <HeroFigure casting={state.castMs > 0 || isCharging} />
        {isCharging && <TimerRing timer={charge} direction="fill" />}
      </div>
      {state.castMs > 0 && (
        <TimerBar timer={cast} direction="fill" className="arena-cast">
          Meteor <TimerText timer={cast} format="compact" />
        </TimerBar>
      )}
    </>
  );
}
