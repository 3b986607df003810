import type { ReactElement } from 'react';

// A widget's icon is any `<svg>` or `<img>`.

export function BoltIcon(): ReactElement {
  return (
    <svg viewBox="0 0 48 48" style={{ background: 'radial-gradient(circle, #2f8cf0, #12306e)' }} aria-hidden>
      <path d="M29 4 11 27h10l-3 17 19-24H26z" fill="#8fe3ff" />
    </svg>
  );
}

export function HasteIcon(): ReactElement {
  return (
    <svg viewBox="0 0 48 48" style={{ background: 'radial-gradient(circle, #16945b, #08392a)' }} aria-hidden>
      <path d="M7 12h8l11 12-11 12H7l11-12zm15 0h8l11 12-11 12h-8l11-12z" fill="#6ff0ae" />
    </svg>
  );
}
