import { animate, motion, useMotionValue, useTransform } from 'motion/react';
import { useEffect } from 'react';
import { ACCENT, label, SIZE, STROKE, TRACK } from './look.js';

const BOX = { position: 'relative', display: 'grid', placeContent: 'center', width: SIZE, height: SIZE };
const DIAL = { position: 'absolute', inset: 0, fill: 'none', strokeWidth: STROKE };
const CIRCLE = { cx: SIZE / 2, cy: SIZE / 2, r: SIZE * 0.45 };

/**
 * Motion values drive both the arc and the label, so Motion too animates with no React render.
 * @param {{ duration: number }} props
 */
export function Ring({ duration }) {
  const left = useMotionValue(1);
  const text = useTransform(left, (share) => label((share * duration) / 1000));
  useEffect(() => {
    const animation = animate(left, 0, { duration: duration / 1000, ease: 'linear' });
    return () => animation.stop();
  }, [left, duration]);
  return (
    <div style={BOX}>
      <svg width={SIZE} height={SIZE} style={DIAL}>
        <circle {...CIRCLE} stroke={TRACK} />
        <g transform={`rotate(-90 ${CIRCLE.cx} ${CIRCLE.cy})`}>
          <motion.circle {...CIRCLE} stroke={ACCENT} style={{ pathLength: left }} />
        </g>
      </svg>
      <motion.span>{text}</motion.span>
    </div>
  );
}
