import { type ReactElement, useRef, useState } from 'react';
import { TimerProvider, useRepeat, useScopeAnimations } from 'tickloom';

function Scene(): ReactElement {
  const scene = useRef<SVGSVGElement>(null);
  useScopeAnimations(scene);
  const [isNight, setIsNight] = useState(false);
  useRepeat(() => setIsNight((was) => !was), '4s', { label: 'day' });
  return (
    <svg
      ref={scene}
      viewBox="-80 -35 160 80"
      width="300"
      style={{ borderRadius: 12 }}
      role="img"
      aria-label="A windmill"
    >
      <style>{'@keyframes windmill-turn { to { rotate: 1turn } }'}</style>
      <path d="M-80-35H80V45H-80" style={{ fill: isNight ? '#232a5c' : '#8fd0f7', transition: 'fill 3s' }} />
      <path d="M-80 45V36Q0 22 80 36V45" fill="#1f6f62" />
      <path d="M-5-4H5L9 34H-9" fill="#b5653d" />
      <path
        d="M0 0V-28H7V-7ZH28V7H7ZV28H-7V7ZH-28V-7H-7Z"
        fill="#fff6e0"
        style={{ animation: 'windmill-turn 4s linear infinite' }}
      />
    </svg>
  );
}

export function Windmill({ timeScale }: { timeScale: number }): ReactElement {
  const [paused, setPaused] = useState(false);
  return (
    <>
      <TimerProvider paused={paused} timeScale={timeScale}>
        <Scene />
      </TimerProvider>
      <button onClick={() => setPaused(!paused)}>{paused ? 'Resume' : 'Pause'}</button>
    </>
  );
}
