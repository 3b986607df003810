import { type CSSProperties, type ReactElement, useRef, useSyncExternalStore } from 'react';
import { useEveryFrame } from 'tickloom';
import { type Lane, type Stretch, WINDOW_MS } from './lane.ts';
import type { Recorder } from './recorder.ts';

/** A lane is drawn in a box this big, stretched to fit. */
const WIDTH = 1000;
const HEIGHT = 40;
const FLOOR = HEIGHT - 1;
const RISE = 30;
const MARK_STEP = 7;
/** Time begins at the left edge, and the picture scrolls once the present has come this far. */
const PRESENT_AT = 0.96;
const COLOURS = ['accent', 'good', 'warning', 'danger'];
const PARTS = ['grid', 'stalls', 'running', 'paused', 'marks', 'present'] as const;

export function laneColour(index: number): CSSProperties {
  return { '--lane': `var(--page-${index < 0 ? 'muted' : COLOURS[index % COLOURS.length]})` } as CSSProperties;
}

function pathsOf(lane: Lane | undefined, { now, stalls }: Recorder): Record<(typeof PARTS)[number], string[]> {
  const start = Math.max(0, now - WINDOW_MS * PRESENT_AT);
  const x = (time: number): string => (((time - start) / WINDOW_MS) * WIDTH).toFixed(1);
  const area = ({ points }: Stretch): string => {
    const outline = points.map(([time, level]) => `L${x(time)} ${(FLOOR - level * RISE).toFixed(1)}`);
    return `M${x(points[0]![0])} ${FLOOR}${outline.join('')}V${FLOOR}`;
  };
  const { stretches = [], marks = [] } = lane ?? {};
  const seconds = Array.from({ length: WINDOW_MS / 1000 }, (_, index) => (Math.ceil(start / 1000) + index) * 1000);
  return {
    grid: seconds.map((time) => `M${x(time)} 0V${HEIGHT}`),
    stalls: stalls.map(([from, to]) => `M${x(from)} 0H${x(to)}V${HEIGHT}H${x(from)}`),
    running: stretches.filter(({ paused }) => !paused).map(area),
    paused: stretches.filter(({ paused }) => paused).map(area),
    marks: marks.map(({ time, stack }) => `M${x(time)} ${FLOOR - RISE + stack * MARK_STEP}h0.01`),
    present: [`M${x(now)} 0V${HEIGHT}`],
  };
}

/** The last ten seconds of each timer: a ramp for its progress, and a dot for each call. */
export function TimeLine({ recorder }: { recorder: Recorder }): ReactElement {
  const lanes = useSyncExternalStore(recorder.subscribe, () => recorder.lanes);
  const root = useRef<HTMLElement>(null);
  const clock = useRef<HTMLSpanElement>(null);

  useEveryFrame(
    () => {
      // A frame can come after React has taken the elements away, and before it has ended the effects.
      if (!root.current || !clock.current) return;
      recorder.sample();
      clock.current.textContent = `${(recorder.now / 1000).toFixed(2)} s`;
      root.current.querySelectorAll('svg').forEach((picture, index) => {
        const paths = pathsOf(lanes[index], recorder);
        PARTS.forEach((part, place) => picture.children[place]!.setAttribute('d', paths[part].join('')));
      });
    },
    { order: 1000, label: 'time line' },
  );

  const labels = lanes.length > 0 ? lanes.map(({ label }) => label) : ['no timer yet'];
  return (
    <figure ref={root} className="time-line">
      <figcaption>
        <span className="bench-title">Time line</span>
        <span className="legend" data-part="running">
          progress
        </span>
        <span className="legend" data-part="marks">
          call
        </span>
        <span className="legend" data-part="paused">
          paused
        </span>
        <span className="legend" data-part="stalls">
          no frames
        </span>
        <span ref={clock} className="clock" data-testid="story-time">
          0.00 s
        </span>
      </figcaption>
      {labels.map((label, index) => (
        <div key={label} className="lane" style={laneColour(lanes.length > 0 ? index : -1)}>
          <span>{label}</span>
          <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
            {PARTS.map((part) => (
              <path key={part} data-part={part} />
            ))}
          </svg>
        </div>
      ))}
    </figure>
  );
}
