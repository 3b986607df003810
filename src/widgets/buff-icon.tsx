'use client';

import { forwardRef, type HTMLAttributes } from 'react';
import type { Timed } from '../core/types/timer.js';
import { type Duration, readLimit } from '../core/values/duration.js';
import { TOLERANCE } from '../core/values/rounding.js';
import { useValid } from '../react/lifecycle/use-valid.js';
import { flag } from './shared/picture.js';
import { Shape } from './shared/shape.js';
import { drawTile } from './shared/tile.js';
import { checkFormat, type TimeFormat, type UnitWords } from './shared/time-text.js';
import { useSource, useWidget } from './shared/use-widget.js';
import { VISUALLY_HIDDEN } from './shared/visually-hidden.js';

/** Props of `<BuffIcon>`. Its children are the icon, and other DOM props go to the root. */
export interface BuffIconProps extends HTMLAttributes<HTMLSpanElement> {
  timer: Timed | null | undefined;
  /** Shown from 2 up. */
  stacks?: number;
  /** It has `data-warning`, and pulses, with this much time left or less. Default: 3 seconds. */
  warnAt?: Duration;
  /** Default: `'compact'`. */
  format?: TimeFormat;
  /** Replaces built-in words. `stacks` is for screen readers; its default says "3 stacks". */
  words?: UnitWords & { stacks?: (stacks: number) => string };
}

const CALLER = 'BuffIcon';
const DEFAULT_WARN_AT_MS = 3000;

/**
 * The icon of an effect that wears off: a shade that grows, the time left, its stacks, and a warning near the end.
 *
 * @example
 * <BuffIcon timer={haste} stacks={3} aria-label="Haste"><img src={icon} alt="" /></BuffIcon>
 */
export const BuffIcon = /* @__PURE__ */ forwardRef<HTMLSpanElement, BuffIconProps>(function BuffIcon(props, ref) {
  const {
    timer,
    stacks = 1,
    warnAt = DEFAULT_WARN_AT_MS,
    format = 'compact',
    words,
    className,
    style,
    children,
    ...rest
  } = props;
  const source = useSource(CALLER, timer);
  const validFormat = useValid(() => checkFormat(CALLER, format)) ?? 'compact';
  const warnAtMs = useValid(() => readLimit(CALLER, 'warnAt', warnAt)) ?? DEFAULT_WARN_AT_MS;
  const { root, first } = useWidget({
    name: 'tickloom-buff',
    source,
    ref,
    className,
    style,
    measures: true,
    draw(size) {
      const ends = !!source?.live && source.duration < Infinity;
      const untilWarning = ends ? source.remaining - warnAtMs : Infinity;
      const isWarning = untilWarning <= TOLERANCE;
      const { progress, time, changesIn } = drawTile(source, size, validFormat, words);
      return {
        attributes: { 'data-warning': flag(isWarning) },
        progress,
        parts: { time },
        changesIn: Math.min(changesIn, isWarning ? Infinity : untilWarning),
      };
    },
  });
  const name = rest['aria-labelledby'] ? undefined : (source?.label ?? 'Effect');
  return (
    <span role="group" aria-label={name} {...rest} {...root}>
      {children}
      <Shape part="shade" first={first} />
      <span data-part="time" role="timer" suppressHydrationWarning>
        {first.parts?.time}
      </span>
      {stacks > 1 && (
        <>
          <span data-part="stacks" aria-hidden>
            {stacks}
          </span>
          <span style={VISUALLY_HIDDEN}>{words?.stacks?.(stacks) ?? `${stacks} stacks`}</span>
        </>
      )}
    </span>
  );
});
