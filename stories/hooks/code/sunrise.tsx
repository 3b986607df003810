import { type ReactElement, useRef, useState } from 'react';
import { type Duration, useRepeat, useTimerPaint } from 'tickloom';

interface SunriseProps {
  dayLength: Duration;
  /** Paints only this often. Without it, in every frame. */
  resolution?: Duration;
}

export function Sunrise({ dayLength, resolution }: SunriseProps): ReactElement {
  const [days, setDays] = useState(0);
  const day = useRepeat(({ count }) => setDays(count), dayLength, { label: 'day' });
  const sky = useRef<SVGRectElement>(null);
  const sun = useRef<SVGCircleElement>(null);

  useTimerPaint(
    day,
    ({ progress }) => {
      const height = Math.sin(progress * Math.PI);
      sky.current?.setAttribute('fill', `hsl(${255 - 50 * height} 70% ${18 + 58 * height}%)`);
      sun.current?.setAttribute('transform', `translate(${15 + 130 * progress} ${78 - 60 * height})`);
    },
    { resolution },
  );

  return (
    <>
      <svg
        viewBox="0 0 160 80"
        width="300"
        style={{ borderRadius: 12 }}
        role="img"
        aria-label="The sun crossing the sky"
      >
        <rect ref={sky} width="160" height="80" />
        <circle ref={sun} r="9" fill="#ffd66b" />
        <path d="M0 80V62Q30 48 62 62T124 60T160 62V80" fill="#1f6f62" />
      </svg>
      <p>Day {days + 1}. React renders once a day.</p>
    </>
  );
}
