import type { ReactElement } from 'react';
import type { Picture } from '../picture/picture.js';
import { progressStyle } from '../picture/write-picture.js';

/** The part of a widget that the stylesheet draws from `--tickloom-progress`. */
export function Shape({ part, first }: { part: 'shade' | 'fill'; first: Picture }): ReactElement {
  return <span data-part={part} style={progressStyle(first)} suppressHydrationWarning />;
}
