import { type ReactElement, type Ref, useImperativeHandle, useRef } from 'react';
import { type Savable, TimerBar, TimerRing, TimerText } from 'tickloom';
import { useScopeAnimations, useSequence, useTimeout, useTimerPaint, useTimerState } from 'tickloom';
import { BossFigure } from './art/boss-figure.tsx';
import { Cog } from './art/cog.tsx';
import type { Player } from './use-player.ts';

/** The boss and its attacks. Slow motion and fury are the scale of its scope. `ref` is given its timers, for a save. */
export function Boss({ state, dispatch, timers, ref }: Player & { ref: Ref<Record<string, Savable>> }): ReactElement {
  const pattern = useSequence(
    [
      { at: '2s', run: () => dispatch({ type: 'aim', blow: 'hammer' }) },
      { after: '3s', run: () => dispatch({ type: 'aim', blow: 'pincer' }) },
      { after: '2.5s', run: () => dispatch({ type: 'beginRepair' }) },
      { after: '1s', run: () => dispatch({ type: 'aim', blow: 'hammer' }) },
      { after: '3.5s', run: () => dispatch({ type: 'aim', blow: 'right' }) },
      { after: '1.7s', run: () => dispatch({ type: 'aim', blow: 'left' }) },
      { after: '2.3s', label: 'rest' },
    ],
    { times: Infinity, label: 'Attack pattern' },
  );
  const attacking = state.targets.length > 0;
  const windUp = useTimeout(() => dispatch({ type: 'strike' }), attacking ? '1.5s' : null, { label: 'Wind-up' });
  const repair = useTimeout(() => dispatch({ type: 'repair' }), state.repairing ? '3s' : null, { label: 'Repair' });
  useImperativeHandle(ref, () => ({ pattern, windUp, repair }));

  const burning = useTimerState(timers.burning).stacks > 0;
  const root = useRef<HTMLDivElement>(null);
  useScopeAnimations(root);
  // The weights follow the timer itself, so that a loaded fight shows them where they were.
  useTimerPaint(windUp, ({ progress }) => root.current?.style.setProperty('--wind-up', `${progress}`));

  return (
    <div ref={root}>
      <div className="arena-boss">
        <BossFigure attacking={attacking} burning={burning} />
      </div>
      {state.repairing && (
        <TimerBar timer={repair} direction="fill" className="arena-cast arena-repair">
          Repairing: Jolt it! <TimerText timer={repair} format="compact" />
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
