import { type ReactElement, type Ref, useImperativeHandle, useRef } from 'react';
import {
  type Savable,
  type Step,
  TimerBar,
  TimerRing,
  TimerText,
  useScopeAnimations,
  useSequence,
  useTimeout,
  useTimerPaint,
} from 'tickloom';
import { BossFigure } from './art/boss-figure.tsx';
import { Cog } from './art/cog.tsx';
import { type FightProps, type Spot, SPOTS } from './rules.ts';

const atHero = (hero: Spot): Spot[] => [hero];
const allBut = (safe: Spot): Spot[] => SPOTS.filter((spot) => spot !== safe);
const pincer = (hero: Spot): Spot[] => allBut(hero === 1 ? 2 : 1);

interface BossProps extends FightProps {
  burning: boolean;
  /** Is given the boss's timers, for a save. */
  ref: Ref<Record<string, Savable>>;
}

/** The boss and its attacks. None of this knows of slow motion or fury: those are the scale of its scope. */
export function Boss({ state, dispatch, burning, ref }: BossProps): ReactElement {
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
  useImperativeHandle(ref, () => ({ pattern, windUp, repair }));

  const root = useRef<HTMLDivElement>(null);
  useScopeAnimations(root);
  // The weights follow the timer itself, so that a loaded fight shows them where they were.
  useTimerPaint(windUp, ({ progress }) => root.current?.style.setProperty('--wind-up', `${progress}`));

  return (
    <div ref={root}>
      <div className="arena-boss">
        <BossFigure attacking={state.targets.length > 0} burning={burning} />
      </div>
      {state.repairing && (
        <TimerBar timer={repair} direction="fill" className="arena-cast arena-repair">
          <span>Repairing: Jolt it!</span>
          <TimerText timer={repair} format="compact" />
        </TimerBar>
      )}
      {state.targets.map((spot) => (
        <div key={spot} className="arena-danger" data-spot={spot}>
          <TimerRing timer={windUp} direction="fill" aria-label={`Blow on spot ${spot + 1}`} />
          <svg className="arena-weight" viewBox="-50 -50 100 100" aria-hidden>
            <Cog radius={40} color="#dfe4f5" />
          </svg>
        </div>
      ))}
    </div>
  );
}
