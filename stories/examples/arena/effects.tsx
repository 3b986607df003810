import type { ReactElement } from 'react';
import { useTimeout } from 'tickloom';
import { Animated } from './animated.tsx';
import type { Effect, FightProps } from './rules.ts';

function Flourish({ effect, onFaded }: { effect: Effect; onFaded: () => void }): ReactElement {
  const life = useTimeout(onFaded, '0.9s', { label: effect.kind });
  return (
    <Animated timer={life} className="arena-effect" data-kind={effect.kind} data-spot={effect.spot}>
      <i className="arena-missile" />
      <i className="arena-burst" />
      <b>{effect.text}</b>
    </Animated>
  );
}

export function Effects({ state, dispatch }: FightProps): ReactElement {
  return (
    <div aria-hidden>
      {state.effects.map((effect) => (
        <Flourish key={effect.id} effect={effect} onFaded={() => dispatch({ type: 'fade', id: effect.id })} />
      ))}
    </div>
  );
}
