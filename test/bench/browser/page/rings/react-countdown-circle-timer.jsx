import { CountdownCircleTimer } from 'react-countdown-circle-timer';
import { ACCENT, label, SIZE, STROKE, TRACK } from './look.js';

/** @param {{ duration: number }} props */
export function Ring({ duration }) {
  return (
    <CountdownCircleTimer
      isPlaying
      duration={duration / 1000}
      size={SIZE}
      strokeWidth={STROKE}
      strokeLinecap="butt"
      colors={ACCENT}
      trailColor={TRACK}
    >
      {({ remainingTime }) => label(remainingTime)}
    </CountdownCircleTimer>
  );
}
