import { type ReactElement, useEffect, useRef, useState } from 'react';
import { TimerCanvas, type TimerItem, useEveryFrame, useScheduler } from 'tickloom';
import 'tickloom/styles.css';

const WIDTH = 560;
const HEIGHT = 300;
const SIZE = 40;
const SHAPES = ['ring', 'sweep', 'bar'] as const;

interface NamePlatesProps {
  count: number;
  moving: boolean;
}

/** Each unit walks a loop of its own. */
function positionOf(unit: number, time: number): { x: number; y: number } {
  return {
    x: ((WIDTH - SIZE) * (1 + Math.sin(unit * 2.4 + time / 5000))) / 2,
    y: ((HEIGHT - SIZE) * (1 + Math.cos(unit * 1.1 + time / 3500))) / 2,
  };
}

export function NamePlates({ count, moving }: NamePlatesProps): ReactElement {
  const scheduler = useScheduler();
  const [items, setItems] = useState<TimerItem[]>([]);
  const walked = useRef(0);

  useEffect(() => {
    const timers = Array.from({ length: count }, (_, unit) => scheduler.repeat(() => {}, 11_000 + (unit % 20) * 900));
    setItems(
      timers.map((timer, unit) => ({
        timer,
        ...positionOf(unit, walked.current),
        size: SIZE,
        shape: SHAPES[unit % 3]!,
        format: 'compact',
      })),
    );
    return () => timers.forEach((timer) => timer.cancel());
  }, [scheduler, count]);

  // With `moving`, the canvas reads x and y in each frame, so this needs no render.
  useEveryFrame(
    (delta) => {
      walked.current += delta;
      items.forEach((item, unit) => Object.assign(item, positionOf(unit, walked.current)));
    },
    { paused: !moving },
  );

  return (
    <TimerCanvas
      width={WIDTH}
      height={HEIGHT}
      items={items}
      moving={moving}
      aria-label="Casts of the units"
      style={{ maxWidth: '100%', height: 'auto' }}
    />
  );
}
