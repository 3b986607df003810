import type { ReactElement } from 'react';
import { type Step, TimerBar, TimerRing, TimerText, useSequence, useTimeout } from 'tickloom';
import { Animated } from './animated.tsx';
import { BossFigure } from './art/boss-figure.tsx';
import { Cog } from './art/cog.tsx';
import { type FightProps, type Spot, SPOTS } from './rules.ts';

const atHero = (hero: Spot): Spot[] => [hero];
const allBut = (safe: Spot): Spot[] => SPOTS.filter((spot) => spot !== safe);
const pincer = (hero: Spot): Spot[] => allBut(hero === 1 ? 2 : 1);

/** The boss and its attacks. None of this knows of slow motion or fury: those are the scale of its scope. */
export function Boss({ state, dispatch }: FightProps): ReactElement {
  const aim =
    (at: (hero: Spot) => Spot[]): Step['run'] =>
    () =>
      dispatch({ type: 'aim', at });
  const pattern = useSequence(
    [
      { at: '2s', run: aim(atHero) },
      { after: '3s', run: aim(pincer) },
      { after: '2.5s', run: () => dispatch({ type: 'beginRepair' }) },
      { after: '1s', run: aim(atHero) },
      { after: '3.5s', run: aim(() => allBut(0)) },
      { after: '1.7s', run: aim(() => allBut(2)) },
      { after: '2.3s', label: 'rest' },
    ],
    { times: Infinity, label: 'Attack pattern' },
  );
  const windUp = useTimeout(() => dispatch({ type: 'strike' }), state.targets.length > 0 ? '1.5s' : null, {
    label: 'Wind-up',
  });
  const repair = useTimeout(() => dispatch({ type: 'repair' }), state.repairing ? '3s' : null, { label: 'Repair' });

  return (
    <>
      <Animated timer={pattern} className="arena-boss">
        <BossFigure attacking={state.targets.length > 0} burning={state.embers > 0} />
      </Animated>
      {state.repairing && (
        <TimerBar timer={repair} direction="fill" className="arena-cast arena-repair">
          <span>Repairing: Jolt it!</span>
          <TimerText timer={repair} format="compact" />
        </TimerBar>
      )}
      {state.targets.map((spot) => (
        <Animated key={spot} timer={windUp} className="arena-danger" data-spot={spot}>
          <TimerRing timer={windUp} direction="fill" aria-label={`Blow on spot ${spot + 1}`} />
          <svg className="arena-weight" viewBox="-50 -50 100 100" aria-hidden>
            <Cog radius={40} color="#dfe4f5" />
          </svg>
        </Animated>
      ))}
    </>
  );
}
