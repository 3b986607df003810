import type { ReactElement } from 'react';
import { Cog } from './cog.tsx';

const BRASS = '#d9a24b';
const DARK_BRASS = '#8f5f2a';
const IRON = '#3a2f4d';

/** A walking alarm clock. Its left half is its right half, mirrored. */
export function BossFigure({ attacking, burning }: { attacking: boolean; burning: boolean }): ReactElement {
  return (
    <svg viewBox="-130 -110 260 240" role="img" aria-label="The Hour Warden" data-attacking={attacking}>
      <ellipse cy="120" rx="84" ry="10" fill="#000" opacity="0.35" />
      <g className="arena-pendulum">
        <path d="M0 0v96" stroke={DARK_BRASS} strokeWidth="5" />
        <circle cy="98" r="12" fill={BRASS} stroke={DARK_BRASS} strokeWidth="3" />
      </g>
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="m34 50 18 34-4 28" fill="none" stroke={IRON} strokeWidth="15" strokeLinejoin="round" />
          <path d="M32 121q0-19 20-19t26 19z" fill={DARK_BRASS} />
          <g className="arena-arm">
            <path d="m66 0 32 20 4 32" fill="none" stroke={IRON} strokeWidth="14" strokeLinejoin="round" />
            <rect x="82" y="44" width="42" height="32" rx="9" fill={BRASS} stroke={DARK_BRASS} strokeWidth="4" />
            <path d="M96 62v14m14-14v14" stroke={DARK_BRASS} strokeWidth="3" />
          </g>
          <Cog x={68} y={-4} radius={19} color={DARK_BRASS} />
          <g transform="rotate(32)">
            <path d="M0-60v-42" stroke={IRON} strokeWidth="7" strokeLinecap="round" />
            <path d="M-27-72a27 24 0 0 1 54 0z" fill={BRASS} stroke={DARK_BRASS} strokeWidth="3" />
          </g>
        </g>
      ))}
      <circle r="66" fill={BRASS} stroke={DARK_BRASS} strokeWidth="4" />
      <circle r="55" fill="#1b1430" stroke="#f6d68f" strokeWidth="2" />
      <circle
        r="48"
        fill="none"
        stroke="#f6d68f"
        strokeWidth="6"
        pathLength="120"
        strokeDasharray="1 9"
        strokeDashoffset="0.5"
      />
      <path className="arena-eyes" d="m-38-20 29 12q-4 14-17 11t-12-23zm76 0L9-8q4 14 17 11t12-23z" />
      <path d="m-25 30 8-8 8 8 9-8 9 8 8-8 8 8" fill="none" stroke="#f6d68f" strokeWidth="3.5" strokeLinejoin="round" />
      <path className="arena-hand" d="M-3 6 0-42 3 6z" fill="#fff" />
      <circle r="5" fill="#f6d68f" />
      {burning &&
        ['translate(-52 52)', 'translate(48 58) scale(0.8)', 'translate(2 -60) scale(0.7)'].map((transform) => (
          <g key={transform} transform={transform}>
            <path d="M0 0c-20-2-18-22-9-30 0 6 3 8 5 8-2-10 2-18 8-22C4-30 24-4 0 0z" fill="#ff6b2c" />
            <path d="M0 0c-10-2-6-12 1-18C4-11 10-2 0 0z" fill="#ffe08a" />
          </g>
        ))}
    </svg>
  );
}
