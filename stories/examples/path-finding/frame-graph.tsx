import { type ReactElement, useRef } from 'react';
import { useEveryFrame } from 'tickloom';

const WINDOW_MS = 12_000;
/** A frame longer than this is felt as a hitch. */
const HITCH_MS = 50;
/** Heights are logarithmic, from 4 ms at the floor to 1 s at the top. */
const topOf = (ms: number): number => 100 - (100 * Math.log(Math.max(ms, 4) / 4)) / Math.log(1000 / 4);

interface Frame {
  end: number;
  length: number;
}

/** One bar for each frame, as wide and as tall as the frame was long. */
export function FrameGraph(): ReactElement {
  const frames = useRef<Frame[]>([]);
  const smooth = useRef<SVGPathElement>(null);
  const hitches = useRef<SVGPathElement>(null);
  const longest = useRef<HTMLElement>(null);

  useEveryFrame(
    (length) => {
      if (!smooth.current || !hitches.current || !longest.current) return;
      const now = (frames.current.at(-1)?.end ?? 0) + length;
      const shown = [...frames.current.filter(({ end }) => end > now - WINDOW_MS), { end: now, length }];
      const bar = ({ end, length }: Frame): string =>
        `M${Math.round(end - now + WINDOW_MS)} 100V${Math.round(topOf(length))}h${-Math.ceil(length)}V100`;
      frames.current = shown;
      smooth.current.setAttribute(
        'd',
        shown
          .filter(({ length }) => length <= HITCH_MS)
          .map(bar)
          .join(''),
      );
      hitches.current.setAttribute(
        'd',
        shown
          .filter(({ length }) => length > HITCH_MS)
          .map(bar)
          .join(''),
      );
      longest.current.textContent = `${Math.round(Math.max(...shown.map(({ length }) => length)))} ms`;
    },
    { maxDelta: '1m' },
  );

  return (
    <figure className="frame-graph">
      <figcaption>
        <span>Frame times of the last {WINDOW_MS / 1000} s, on real time. The line is 60 frames a second.</span>
        <span>
          Longest: <b ref={longest} />
        </span>
      </figcaption>
      <svg viewBox={`0 0 ${WINDOW_MS} 100`} preserveAspectRatio="none" aria-hidden>
        <path ref={smooth} fill="var(--page-good, teal)" />
        <path ref={hitches} fill="var(--page-danger, crimson)" />
        <path d={`M0 ${topOf(1000 / 60)}H${WINDOW_MS}`} stroke="var(--page-muted, gray)" strokeDasharray="40 40" />
      </svg>
    </figure>
  );
}
