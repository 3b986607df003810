'use client';

import { forwardRef } from 'react';
import { type GaugeProps, type GaugeShape, perimeter, useGauge } from './use-gauge.js';

const SWEEP: GaugeShape = {
  caller: 'TimerSweep',
  name: 'tickloom-sweep',
  pathOf: perimeter,
  roomOf: ({ width }) => width,
};

/**
 * A shade over its children that a clock hand sweeps away, as on a game's skill icon.
 *
 * @example
 * <TimerSweep timer={cooldown} aria-label="Fireball"><img src={icon} alt="" /></TimerSweep>
 */
export const TimerSweep = /* @__PURE__ */ forwardRef<HTMLSpanElement, GaugeProps>(function TimerSweep(props, ref) {
  const { root, shape, marks, content } = useGauge(SWEEP, props, ref);
  return (
    <span {...root}>
      {content}
      <span data-part="shade" {...shape} />
      {marks}
    </span>
  );
});
