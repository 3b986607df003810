import type { ReactElement } from 'react';
import type { Player } from './use-player.ts';

/** Plain CSS animations. The fight's `useScopeAnimations` stops them in a pause or a hit-stop. */
export function Effects({ state, dispatch }: Player): ReactElement {
  const fade = (id: number): void => dispatch({ type: 'fade', id });
  return (
    <div aria-hidden>
      {state.effects.map(({ id, kind, spot, text }) => (
        <div key={id} className="arena-effect" data-kind={kind} data-spot={spot} onAnimationEnd={() => fade(id)}>
          <i className="arena-missile" />
          <i className="arena-burst" />
          <b>{text}</b>
        </div>
      ))}
    </div>
  );
}
