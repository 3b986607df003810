'use client';

import { forwardRef } from 'react';
import { type GaugeProps, type GaugeShape, useGauge } from './use-gauge.js';

/** Clockwise from the top, in a box of 100. */
const CIRCLE = 'M50 5a45 45 0 0 1 0 90a45 45 0 0 1 0-90';
const CIRCLE_LENGTH = 283;
const VARIABLE_STEPS = 20;

const RING: GaugeShape = {
  caller: 'TimerRing',
  name: 'tickloom-ring',
  pathOf: ({ width, height }) => (CIRCLE_LENGTH / 100) * Math.min(width, height),
  roomOf: ({ width, height }) => Math.min(width, height),
  // Moving the arc by its attribute costs the browser a fraction of what a CSS variable does, so the variable moves in large steps.
  draw: (progress, direction) => ({
    progress: Math.round(progress * VARIABLE_STEPS) / VARIABLE_STEPS,
    arc: Math.round((direction === 'fill' ? 1 - progress : -progress) * CIRCLE_LENGTH * 100) / 100,
  }),
};

/**
 * A ring that drains as time passes, with its children in the middle.
 *
 * @example
 * <TimerRing timer={timer} aria-label="Time to answer"><TimerText timer={timer} /></TimerRing>
 */
export const TimerRing = /* @__PURE__ */ forwardRef<HTMLSpanElement, GaugeProps>(function TimerRing(props, ref) {
  const { root, first, marks, content } = useGauge(RING, props, ref);
  return (
    <span {...root}>
      {/* These attributes draw a plain ring where there is no stylesheet. Any CSS rule beats them. */}
      <svg
        data-part="dial"
        viewBox="0 0 100 100"
        width="48"
        height="48"
        fill="none"
        stroke="currentColor"
        strokeWidth="9"
        aria-hidden
      >
        <circle data-part="track" cx="50" cy="50" r="45" strokeOpacity="0.16" />
        <path
          data-part="arc"
          d={CIRCLE}
          strokeDasharray={`${CIRCLE_LENGTH} ${2 * CIRCLE_LENGTH}`}
          strokeDashoffset={first.arc}
          suppressHydrationWarning
        />
      </svg>
      {marks}
      {content && <span data-part="label">{content}</span>}
    </span>
  );
});
