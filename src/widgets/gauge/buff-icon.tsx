'use client';

import { forwardRef, type HTMLAttributes } from 'react';
import type { Duration } from '../../core/index.js';
import { type BuffCore, readLimit, TOLERANCE } from '../../core/inner.js';
import { flag } from '../picture/picture.js';
import { type TimerSource, useWidgetProps } from '../picture/source.js';
import { useWidget } from '../picture/use-widget.js';
import { digits } from '../text/language.js';
import { readTextStyle, type TimeTextProps } from '../text/text-style.js';
import type { TimeFormat, UnitWords } from '../text/time-text.js';
import { VISUALLY_HIDDEN } from '../text/visually-hidden.js';
import { readWords } from '../text/words.js';
import { drawTile } from './tile.js';

/** Props of `<BuffIcon>`. Its children are the icon, and other DOM props go to the root. */
export interface BuffIconProps extends HTMLAttributes<HTMLSpanElement>, TimeTextProps {
  timer: TimerSource | null | undefined;
  /** Shown from 2 up. Default: a buff's own. */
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
 * <BuffIcon timer={haste} aria-label="Haste"><img src={icon} alt="" /></BuffIcon>
 */
export const BuffIcon = /* @__PURE__ */ forwardRef<HTMLSpanElement, BuffIconProps>(function BuffIcon(props, ref) {
  const {
    timer,
    stacks,
    warnAt,
    format,
    locale,
    resolution,
    words: ownWords,
    className,
    style,
    children,
    ...rest
  } = props;
  const inWords = (count: number, words: BuffIconProps['words']): string =>
    String(words?.stacks?.(count) ?? `${count} stacks`);
  const { source, warnAtMs, words, textStyle, stackWords } = useWidgetProps(CALLER, timer, (check) => {
    const words = check(() => readWords(CALLER, ownWords, 'stacks'));
    return {
      warnAtMs: check(() => readLimit(CALLER, 'warnAt', warnAt ?? DEFAULT_WARN_AT_MS)) ?? DEFAULT_WARN_AT_MS,
      words,
      textStyle: readTextStyle(check, CALLER, 'compact', { format, locale, resolution }, words),
      stackWords: stacks != null && stacks > 1 && check(() => inWords(stacks, words)),
    };
  });
  // A buff's own stacks are painted, like its time, with no render.
  const buff = stacks == null && source?.kind === 'buff' ? (source as BuffCore) : undefined;
  const { root, shape, first } = useWidget({
    name: 'tickloom-buff',
    source,
    ref,
    className,
    style,
    measures: true,
    animates: true,
    draw(size) {
      const ends = !!source?.live && source.duration < Infinity;
      const untilWarning = ends ? source.remaining - warnAtMs : Infinity;
      const isWarning = untilWarning <= TOLERANCE;
      const { progress, time, changesIn } = drawTile(source, size, textStyle);
      const isOff = !!source && !source.live;
      const count = buff?.stacks ?? 0;
      const stackParts = {
        stacks: count > 1 ? digits(textStyle.language, count) : '',
        'stack-words': count > 1 ? inWords(count, words) : '',
      };
      return {
        attributes: { 'data-warning': flag(isWarning), 'data-_off': flag(isOff) },
        progress: isOff ? 1 : progress,
        parts: { time, ...(buff && stackParts) },
        changesIn: Math.min(changesIn, isWarning ? Infinity : untilWarning),
      };
    },
  });
  const name = rest['aria-labelledby'] ? undefined : (source?.label ?? 'Effect');
  return (
    <span role="group" aria-label={name} {...rest} {...root}>
      {children}
      <span data-part="shade" {...shape} />
      <span data-part="time" role="timer" suppressHydrationWarning>
        {first.parts?.time}
      </span>
      {buff && (
        <>
          <span data-part="stacks" aria-hidden suppressHydrationWarning>
            {first.parts?.stacks}
          </span>
          <span data-part="stack-words" {...VISUALLY_HIDDEN} suppressHydrationWarning>
            {first.parts?.['stack-words']}
          </span>
        </>
      )}
      {stacks != null && stacks > 1 && (
        <>
          <span data-part="stacks" aria-hidden>
            {digits(textStyle.language, stacks)}
          </span>
          <span {...VISUALLY_HIDDEN}>{stackWords}</span>
        </>
      )}
    </span>
  );
});
