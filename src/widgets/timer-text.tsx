'use client';

import { forwardRef, type HTMLAttributes, useContext } from 'react';
import type { Timed } from '../core/types/timer.js';
import type { Duration } from '../core/values/duration.js';
import { useBeforePaint } from '../react/lifecycle/effects.js';
import { Announcer } from './shared/announcer.js';
import { GaugeLabelContext } from './shared/gauge-label.js';
import { type TimeFormat, timeText, type UnitWords } from './shared/time-text.js';
import { type TimeTextProps, useTextStyle } from './shared/use-text-style.js';
import { useSource, useWidget } from './shared/use-widget.js';
import { useWords } from './shared/words.js';

/** Props of `<TimerText>`. Other DOM props go to the root. */
export interface TimerTextProps extends Omit<HTMLAttributes<HTMLSpanElement>, 'children'>, TimeTextProps {
  timer: Timed | null | undefined;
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
  const { timer, format, locale, resolution, announceAt, words: ownWords, className, style, ...rest } = props;
  const source = useSource('TimerText', timer);
  const words = useWords('TimerText', ownWords, 'announcement');
  const textStyle = useTextStyle('TimerText', 'clock', { format, locale, resolution }, words);
  const label = useContext(GaugeLabelContext);
  const draw = (): ReturnType<typeof timeText> => timeText(source, textStyle);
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
  // `false` is what `isWanted && [...]` leaves.
  const announces = announceAt != null && !Object.is(announceAt, false);
  return (
    <>
      <span role="timer" {...rest} {...root}>
        {first.text}
      </span>
      {announces && (
        <Announcer
          source={source}
          announceAt={announceAt}
          announcement={words?.announcement}
          language={textStyle.language}
        />
      )}
    </>
  );
});
