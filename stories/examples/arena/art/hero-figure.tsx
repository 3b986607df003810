import type { ReactElement } from 'react';

export function HeroFigure({ casting }: { casting: boolean }): ReactElement {
  return (
    <svg viewBox="0 0 80 100" role="img" aria-label="You">
      <ellipse cx="38" cy="95" rx="24" ry="5" fill="#000" opacity="0.35" />
      <path d="M27 52h22l11 42q-22 6-44 0z" fill="#2bb3c0" />
      <path d="M38 56h11l11 38q-11 3-22 3z" fill="#1f8ea3" />
      <path d="M23 72h30" stroke="#ffd76a" strokeWidth="3" />
      <circle cx="38" cy="45" r="12" fill="#141031" />
      <path d="M33 45v3m10-3v3" stroke="#ffe9a8" strokeWidth="3.5" strokeLinecap="round" />
      <path d="M25 36Q30 12 46 4q-2 14 5 32z" fill="#2bb3c0" />
      <path d="M26 31h24l1 5H25z" fill="#ffd76a" />
      <ellipse cx="38" cy="38" rx="24" ry="4.5" fill="#1f8ea3" />
      <g transform={casting ? 'translate(0 -12)' : undefined}>
        <path d="m63 94 4-56" stroke="#b07a45" strokeWidth="4" strokeLinecap="round" />
        <circle cx="64" cy="66" r="4.5" fill="#f3cfa5" />
        <circle cx="67" cy="33" r={casting ? 17 : 10} fill={casting ? '#ff7ad9' : '#8be9ff'} opacity="0.3" />
        <circle cx="67" cy="33" r={casting ? 8 : 5.5} fill={casting ? '#ffe1f6' : '#d9f8ff'} />
      </g>
    </svg>
  );
}
