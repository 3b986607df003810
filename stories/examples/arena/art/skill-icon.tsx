import type { ReactElement } from 'react';
import type { SkillName } from '../skill-book.ts';

interface Drawing {
  /** The background, from its middle to its edge. */
  glow: string;
  body: [path: string, color: string];
  highlight: string;
}

const DRAWINGS: Record<SkillName, Drawing> = {
  Bolt: {
    glow: '#2f8cf0, #12306e',
    body: ['M41 7 36 24 20 36l-4-4-8 8-1-1 8-8-3-4 12-15z', '#8fe3ff'],
    highlight: 'M41 7 29 23 17 31l8-12z',
  },
  Ember: {
    glow: '#d9480f, #5c1408',
    body: ['M24 42C8 40 10 25 17 18c0 5 2 7 4 7-2-9 2-15 8-19-1 9 9 14 9 24 0 7-6 12-14 12z', '#ffa53d'],
    highlight: 'M24 41c-8-2-5-10 2-16 1 6 8 14-2 16z',
  },
  Meteor: {
    glow: '#b32d9a, #3d0f52',
    body: ['M11 23 29 7l-3 8L43 5 33 22l8-3-16 18a10 10 0 0 1-14-14z', '#ff8fd8'],
    highlight: 'M18 24a6 6 0 1 0 .01 0z',
  },
  Nova: {
    glow: '#0f9aa8, #07343f',
    body: ['m24 3 4 12 10-5-5 10 12 4-12 4 5 10-10-5-4 12-4-12-10 5 5-10-12-4 12-4-5-10 10 5z', '#7dfff0'],
    highlight: 'M24 18a6 6 0 1 0 .01 0z',
  },
  Jolt: {
    glow: '#a87c08, #3f2c05',
    body: ['M29 4 11 27h10l-3 17 19-24H26z', '#ffe14d'],
    highlight: 'M26 12 16 24.5h8l-2 10 10-12h-9z',
  },
  Haste: {
    glow: '#16945b, #08392a',
    body: ['M7 12h8l11 12-11 12H7l11-12z', '#6ff0ae'],
    highlight: 'M22 12h8l11 12-11 12h-8l11-12z',
  },
  Slow: {
    glow: '#6650e0, #221a5e',
    body: ['M12 7h24v4h-2q0 9-7 13 7 4 7 13h2v4H12v-4h2q0-9 7-13-7-4-7-13h-2z', '#b3a8ff'],
    highlight: 'M18 15h12q-2 5-6 7-4-2-6-7zm6 14 7 8H17z',
  },
};

export function SkillIcon({ name }: { name: SkillName }): ReactElement {
  const { glow, body, highlight } = DRAWINGS[name];
  return (
    <svg viewBox="0 0 48 48" style={{ background: `radial-gradient(circle at 50% 40%, ${glow})` }} aria-hidden>
      <path d={body[0]} fill={body[1]} />
      <path d={highlight} fill="#fff" opacity="0.85" />
    </svg>
  );
}
