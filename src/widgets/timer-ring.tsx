'use client';

import { forwardRef } from 'react';
import { type GaugeProps, type GaugeShape, useGauge } from './shared/use-gauge.js';

const RING: GaugeShape = {
  caller: 'TimerRing',
  name: 'tickloom-ring',
  pathOf: ({ width, height }) => Math.PI * Math.min(width, height),
};

/**
 * A ring that drains as time passes, with its children in the middle.
 *
 * @example
 * <TimerRing timer={timer} aria-label="Time to answer"><TimerText timer={timer} /></TimerRing>
 */
export const TimerRing = /* @__PURE__ */ forwardRef<HTMLSpanElement, GaugeProps>(function TimerRing(
  { children, ...props },
  ref,
) {
  return (
    <span {...useGauge(RING, props, ref)}>
      <svg data-part="dial" viewBox="0 0 100 100" aria-hidden>
        <circle data-part="track" cx="50" cy="50" r="45" />
        <circle data-part="arc" cx="50" cy="50" r="45" pathLength="1" transform="rotate(-90 50 50)" />
      </svg>
      {children}
    </span>
  );
});
