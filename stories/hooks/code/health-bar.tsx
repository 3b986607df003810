import { type ReactElement, useRef, useState } from 'react';
import { type Duration, type Ease, useTween } from 'tickloom';

interface HealthBarProps {
  duration: Duration;
  ease: Ease;
}

export function HealthBar({ duration, ease }: HealthBarProps): ReactElement {
  const [health, setHealth] = useState(100);
  const fill = useRef<SVGRectElement>(null);
  useTween(health, {
    duration,
    ease,
    label: 'health',
    onUpdate: (shown) => fill.current?.setAttribute('width', `${shown}%`),
  });
  return (
    <>
      <output>{health} HP</output>
      <svg width="280" height="18" style={{ borderRadius: 9 }} aria-hidden>
        <rect width="100%" height="100%" fill="currentColor" fillOpacity="0.15" />
        <rect ref={fill} width="100%" height="100%" fill="#2fa572" />
      </svg>
      <div>
        <button aria-disabled={health === 0} onClick={() => setHealth(Math.max(0, health - 30))}>
          Take a hit
        </button>
        <button aria-disabled={health === 100} onClick={() => setHealth(100)}>
          Heal
        </button>
      </div>
    </>
  );
}
