'use client';

import { forwardRef } from 'react';
import { type GaugeProps, type GaugeShape, useGauge } from './use-gauge.js';

const BAR: GaugeShape = { caller: 'TimerBar', name: 'tickloom-bar', pathOf: ({ width }) => width };

/**
 * A bar that drains as time passes, or fills, with its children on top.
 *
 * @example
 * <TimerBar timer={cast} direction="fill" aria-label="Casting" />
 */
export const TimerBar = /* @__PURE__ */ forwardRef<HTMLSpanElement, GaugeProps>(function TimerBar(props, ref) {
  const { root, shape, marks, content } = useGauge(BAR, props, ref);
  return (
    <span {...root}>
      <span data-part="fill" {...shape} />
      {marks}
      {content}
    </span>
  );
});
