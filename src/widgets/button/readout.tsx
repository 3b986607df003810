import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../picture/picture.js';

/**
 * A figure drawn over a button. It is no part of the button's label, but checkers of "label in name" take any
 * visible text node for one. So under an `aria-label` the stylesheet shows `data-text` in the text node's place.
 */
export function Readout({ part, text = '' }: { part: string; text: string | undefined }): ReactElement {
  // The stylesheet shrinks a long caption.
  const style = part === 'hotkey' ? ({ '--_length': text.length || 1 } as CSSProperties) : undefined;
  return (
    <span
      data-part={part}
      style={style}
      data-text={text}
      data-_filled={flag(text !== '')}
      aria-hidden
      suppressHydrationWarning
    >
      <span suppressHydrationWarning>{text}</span>
    </span>
  );
}
