import { type ReactElement, useState } from 'react';
import { useFrameTimer } from 'tickloom';

const POSES = [
  'M20 36L30 22L40 36M30 44L18 66M30 44L42 66',
  'M25 40L30 22L36 39M30 44L28 55L20 62M30 44L35 66',
  'M30 42L30 22L32 41M30 44L30 66M30 44L36 53L29 61',
  'M24 39L30 22L37 38M30 44L24 66M30 44L39 53L38 64',
];

interface SpriteProps {
  /** How many drawn frames each pose is held for. */
  frames: number;
}

export function Sprite({ frames }: SpriteProps): ReactElement {
  const [pose, setPose] = useState(0);
  useFrameTimer(({ count }) => setPose(count % POSES.length), frames, { times: Infinity, label: 'pose' });
  return (
    <>
      <svg viewBox="0 0 60 70" height="130" role="img" aria-label="A walking figure">
        <circle cx="31" cy="11" r="7" fill="currentColor" />
        <path
          d={`M30 22V44${POSES[pose]}`}
          fill="none"
          stroke="currentColor"
          strokeWidth="4"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
      <p>
        Pose {pose + 1} of {POSES.length}
      </p>
    </>
  );
}
