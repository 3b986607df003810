import { type ReactElement, useRef, useState } from 'react';
import { useEveryFrame, useRepeat } from 'tickloom';

const FRAMES_KEPT = 120;
const CHART_TOP_MS = 50;

/** Shows the time between the latest frames. It renders twice a second, so as to cost little itself. */
export function FrameMeter(): ReactElement {
  const deltas = useRef<number[]>([]);
  const isFirstFrame = useRef(true);
  const [shown, setShown] = useState<number[]>([]);
  useEveryFrame(
    (delta) => {
      // The first delta counts from the mount, and is only part of a frame.
      if (isFirstFrame.current) isFirstFrame.current = false;
      else if (deltas.current.push(delta) > FRAMES_KEPT) deltas.current.shift();
    },
    { maxDelta: '1m' },
  );
  useRepeat(() => setShown([...deltas.current]), '0.5s');

  const sorted = [...shown].sort((a, b) => a - b);
  const total = shown.reduce((sum, delta) => sum + delta, 0);
  const figures = {
    'Median frame': `${sorted[sorted.length >> 1]?.toFixed(1)} ms`,
    'Slowest frame': `${sorted.at(-1)?.toFixed(1)} ms`,
    'Frames a second': ((1000 * shown.length) / total).toFixed(0),
  };
  return (
    <>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{total > 0 ? figure : '…'}</dd>
          </div>
        ))}
      </dl>
      <svg viewBox={`0 0 ${FRAMES_KEPT} ${CHART_TOP_MS}`} preserveAspectRatio="none" aria-hidden>
        <path d={shown.map((delta, index) => `M${index + 0.5} ${CHART_TOP_MS}v${-delta}`).join('')} />
      </svg>
    </>
  );
}
