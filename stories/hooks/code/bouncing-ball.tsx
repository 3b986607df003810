import { type ReactElement, useRef } from 'react';
import { type Duration, TimerProvider, useEveryFrame, useFixedStep } from 'tickloom';

/** Its callback gets the same delta at any frame rate. */
function Physics({ onStep }: { onStep: (delta: number) => void }): null {
  useEveryFrame(onStep, { label: 'physics' });
  return null;
}

export function BouncingBall({ step, maxSteps }: { step: Duration; maxSteps: number }): ReactElement {
  const fixed = useFixedStep(step, { maxSteps });
  const body = useRef({ before: 0, y: 0, speed: 0 });
  const stepped = useRef<SVGCircleElement>(null);
  const blended = useRef<SVGCircleElement>(null);

  function advance(delta: number): void {
    const { y, speed } = body.current;
    const next = y >= 60 ? -0.12 : speed + 0.00012 * delta;
    body.current = { before: y, y: Math.min(60, y + next * delta), speed: next };
  }
  useEveryFrame(
    () => {
      const { before, y } = body.current;
      stepped.current?.setAttribute('cy', `${y}`);
      blended.current?.setAttribute('cy', `${before + (y - before) * fixed.alpha}`);
    },
    { label: 'draw' },
  );

  return (
    <>
      <TimerProvider scheduler={fixed.scheduler}>
        <Physics onStep={advance} />
      </TimerProvider>
      <svg viewBox="0 -16 160 100" height="190" role="img" aria-label="Two bouncing balls">
        <path d="M10 67H150" stroke="currentColor" strokeOpacity="0.3" />
        <circle ref={stepped} cx="45" r="7" fill="#ffb53d" />
        <circle ref={blended} cx="115" r="7" fill="#7079f5" />
        <g fill="currentColor" fontSize="7" textAnchor="middle" transform="translate(0 79)">
          <text x="45">Latest step</text>
          <text x="115">Blended by alpha</text>
        </g>
      </svg>
    </>
  );
}
