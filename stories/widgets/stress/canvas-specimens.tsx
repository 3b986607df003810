import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type Timer, TimerCanvas, type TimerItem, useScheduler } from 'tickloom';
import { periodOf } from './specimens.tsx';

const GAP_PX = 4;
/** Browsers refuse a canvas much higher than this. On a narrow screen, the rings shrink to keep under it. */
const MAX_HEIGHT_PX = 5000;

type CanvasSpecimensProps = Pick<TimerItem, 'size' | 'format'> & { count: number };

/** Rows of rings on one canvas, as wide as the page. */
export function CanvasSpecimens({ count, size, format }: CanvasSpecimensProps): ReactElement {
  const scheduler = useScheduler();
  const section = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  const [timers, setTimers] = useState<Timer[]>([]);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    observer.observe(section.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const started = Array.from({ length: count }, (_, index) => scheduler.repeat(() => {}, periodOf(index)));
    // eslint-disable-next-line react-hooks/set-state-in-effect -- timers must not start during a render
    setTimers(started);
    return () => started.forEach((timer) => timer.cancel());
  }, [scheduler, count]);

  const cell = Math.max(GAP_PX, Math.min(size + GAP_PX, Math.floor(Math.sqrt((width * MAX_HEIGHT_PX) / (count || 1)))));
  const columns = Math.max(1, Math.floor(width / cell));
  const items = timers.map((timer, index): TimerItem => ({
    timer,
    x: (index % columns) * cell,
    y: Math.floor(index / columns) * cell,
    size: cell - GAP_PX,
    shape: 'ring',
    format,
  }));
  return (
    <section ref={section}>
      {width > 0 && (
        <TimerCanvas
          width={width}
          height={Math.ceil(count / columns) * cell}
          items={items}
          aria-label={`${count} timers`}
          style={{ maxWidth: '100%' }}
        />
      )}
    </section>
  );
}
