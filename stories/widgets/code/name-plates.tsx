import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Timer, TimerCanvas, type TimerItem, useEveryFrame, useScheduler } from 'tickloom';
import 'tickloom/styles.css';

/** The side of the square that each unit has to itself. */
const CELL = 80;
const PLATES = [
  { shape: 'ring', size: 48, height: 48 },
  { shape: 'sweep', size: 48, height: 48 },
  { shape: 'bar', size: 64, height: 16 },
] as const;

interface NamePlatesProps {
  count: number;
  moving: boolean;
}

const plateOf = (unit: number): (typeof PLATES)[number] => PLATES[unit % PLATES.length]!;

/** Each unit walks a loop inside its own square, so that none covers another. */
function positionOf(unit: number, columns: number, time: number): { x: number; y: number } {
  const { size, height } = plateOf(unit);
  const angle = unit * 2.4 + time / (700 + (unit % 5) * 150);
  const radius = (CELL - size) / 2 - 2;
  return {
    x: ((unit % columns) + 0.5) * CELL - size / 2 + radius * Math.cos(angle),
    y: (Math.floor(unit / columns) + 0.5) * CELL - height / 2 + radius * Math.sin(angle),
  };
}

export function NamePlates({ count, moving }: NamePlatesProps): ReactElement {
  const scheduler = useScheduler();
  const casts = useRef<Timer[]>([]);
  useEffect(() => {
    const timers = Array.from({ length: count }, (_, unit) => scheduler.repeat(() => {}, 11_000 + (unit % 20) * 900));
    casts.current = timers;
    return () => timers.forEach((timer) => timer.cancel());
  }, [scheduler, count]);

  // A narrow screen gets fewer columns. Shrinking the canvas would shrink its digits too.
  const field = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(1);
  useLayoutEffect(() => {
    const element = field.current!;
    const fit = (): void => setColumns(Math.max(1, Math.floor(element.clientWidth / CELL)));
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, []);

  const walked = useRef(0);
  const [items, setItems] = useState<TimerItem[]>([]);
  // New items for new casts, and for new columns, which must not restart the casts.
  useEffect(() => {
    setItems(
      casts.current.map((timer, unit) => {
        const { shape, size } = plateOf(unit);
        return { timer, shape, size, format: 'compact', ...positionOf(unit, columns, walked.current) };
      }),
    );
  }, [scheduler, count, columns]);

  // With `moving`, the canvas reads x and y in each frame, so this needs no render.
  useEveryFrame(
    (delta) => {
      walked.current += delta;
      items.forEach((item, unit) => Object.assign(item, positionOf(unit, columns, walked.current)));
    },
    { paused: !moving },
  );

  return (
    <div ref={field} style={{ width: '100%', overflow: 'hidden' }}>
      <TimerCanvas
        width={columns * CELL}
        height={Math.max(1, Math.ceil(count / columns)) * CELL}
        items={items}
        moving={moving}
        aria-label="Casts of the units"
        style={{ display: 'block', marginInline: 'auto' }}
      />
    </div>
  );
}
