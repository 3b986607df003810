import type { ReactElement } from 'react';
import { Cog } from './cog.tsx';

const STARS = Array.from({ length: 46 }, (_, index) => ({
  cx: (index * 173) % 720,
  cy: (index * index * 37) % 250,
  r: 0.6 + (index % 3) * 0.4,
}));

/** The roof of a clock tower at night. The sky is the stage's background. */
export function Backdrop(): ReactElement {
  return (
    <svg className="arena-backdrop" viewBox="0 0 720 440" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <g fill="#fff" opacity="0.6">
        {STARS.map((star) => (
          <circle key={star.cx} {...star} />
        ))}
      </g>
      <circle cx="590" cy="190" r="52" fill="#ffeec2" opacity="0.07" />
      <path d="M596 158a32 32 0 1 0 24 44 27 27 0 0 1-24-44z" fill="#ffeec2" />
      <Cog x={50} y={270} radius={84} color="#2c2259" />
      <Cog x={172} y={300} radius={44} color="#2c2259" />
      <Cog x={690} y={290} radius={68} color="#2c2259" />
      <path
        d="M0 310v-28h34v-22l16-26 16 26v30h40v-18h30v24h70v-30l14-20 14 20v34h250v-36h26v-26l13-30 13 30v56h44v-20h36v14h30v-24l15-22 15 22v32h44v30H0z"
        fill="#1c1642"
      />
      <path d="M0 316q360-52 720 0v124H0z" fill="#292356" />
      <g fill="none" stroke="#3d3578" strokeWidth="2">
        <path d="M0 316q360-52 720 0" strokeWidth="4" />
        <path
          d="M0 352q360-50 720 0M0 420q360-40 720 0M300 291 190 440M420 291l110 149M170 298 0 392M550 298l170 94"
          opacity="0.6"
        />
      </g>
    </svg>
  );
}
