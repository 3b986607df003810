import type { CSSProperties } from 'react';

/**
 * Props for text that only screen readers get. The inline style serves a page with no stylesheet, and the class one
 * whose content security policy drops inline styles from the server's HTML.
 */
export const VISUALLY_HIDDEN: { className: string; style: CSSProperties } = {
  className: 'tickloom-visually-hidden',
  style: {
    position: 'absolute',
    width: 1,
    height: 1,
    overflow: 'hidden',
    clipPath: 'inset(50%)',
    whiteSpace: 'nowrap',
  },
};
