'use client';

import { forwardRef, type HTMLAttributes, useContext } from 'react';
import type { Duration } from '../../core/index.js';
import { useBeforePaint } from '../../react/lifecycle/effects.js';
import { GaugeLabelContext } from '../gauge/gauge-label.js';
import { isRunSpan, timesOfRun } from '../gauge/whole-run.js';
import { isAbsentBuff, type TimerSource, useWidgetProps } from '../picture/source.js';
import { useWidget } from '../picture/use-widget.js';
import { Announcer, readMarks } from './announcer.js';
import { readTextStyle, type TimeTextProps } from './text-style.js';
import { type TimeFormat, timeText, type UnitWords } from './time-text.js';
import { readWords } from './words.js';

/** Props of `<TimerText>`. Other DOM props go to the root. */
export interface TimerTextProps extends Omit<HTMLAttributes<HTMLSpanElement>, 'children'>, TimeTextProps {
  timer: TimerSource | null | undefined;
  /** `'run'` writes the time left of all the periods of a counted repeat. Default: `'period'`. */
  span?: 'period' | 'run';
  /** Default: `'clock'`. */
  format?: TimeFormat;
  /** The remaining times at which screen readers are told. Without it they are told nothing. */
  announceAt?: readonly Duration[];
  /** Replaces built-in words. `announcement` is given milliseconds; its default says "10 seconds left". */
  words?: UnitWords & { announcement?: (remaining: number) => string };
}

/**
 * The time left, as text. For an endless timer, the time so far.
 *
 * @example
 * <TimerText timer={timer} announceAt={['10s', 0]} />
 */
export const TimerText = /* @__PURE__ */ forwardRef<HTMLSpanElement, TimerTextProps>(function TimerText(props, ref) {
  const { timer, span, format, locale, resolution, announceAt, words: ownWords, className, style, ...rest } = props;
  // `false` is what `isWanted && [...]` leaves.
  const announces = announceAt != null && !Object.is(announceAt, false);
  const { source, isRun, words, textStyle, marks } = useWidgetProps('TimerText', timer, (check) => {
    const words = check(() => readWords('TimerText', ownWords, 'announcement'));
    return {
      isRun: check(() => isRunSpan('TimerText', span)),
      words,
      textStyle: readTextStyle(check, 'TimerText', 'clock', { format, locale, resolution }, words),
      marks: announces ? check(() => readMarks(announceAt)) : undefined,
    };
  });
  const label = useContext(GaugeLabelContext);
  const draw = (): ReturnType<typeof timeText> =>
    isAbsentBuff(source)
      ? { text: '', changesIn: Infinity }
      : timeText(source, textStyle, isRun ? timesOfRun(source) : undefined);
  const { root, first } = useWidget({
    name: 'tickloom-text',
    source,
    ref,
    className,
    style,
    measures: false,
    draw,
    onPaint: (element, { text }) => label?.setTime(element, text),
  });
  useBeforePaint(() => {
    const element = root.ref.current;
    return () => void (element && label?.setTime(element, undefined));
  }, [label, root.ref]);
  return (
    <>
      <span role="timer" {...rest} {...root}>
        {first.text}
      </span>
      {announces && (
        <Announcer
          isRun={!!isRun}
          source={source}
          marks={marks}
          announcement={words?.announcement}
          language={textStyle.language}
        />
      )}
    </>
  );
});
