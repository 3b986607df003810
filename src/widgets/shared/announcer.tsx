import { type ReactElement, useEffect, useRef } from 'react';
import { guard } from '../../core/runtime/report.js';
import type { Span } from '../../core/timed/span.js';
import { type Duration, readSpan } from '../../core/values/duration.js';
import { refuse } from '../../core/values/errors.js';
import { TOLERANCE } from '../../core/values/rounding.js';
import { useLatest } from '../../react/lifecycle/effects.js';
import { useValid } from '../../react/lifecycle/use-valid.js';
import { watch } from '../../react/watch/crossing.js';
import type { Language, Unit } from './language.js';
import { VISUALLY_HIDDEN } from './visually-hidden.js';

interface AnnouncerProps {
  source: Span | undefined;
  announceAt: readonly Duration[];
  announcement: ((remaining: number) => string) | undefined;
  language: Language | undefined;
}

function inWords(remaining: number, language: Language | undefined): string {
  if (remaining === 0) return language?.fromNow(0, 'second') ?? 'Time is up';
  const seconds = remaining / 1000;
  const [count, unit]: [number, Unit] =
    seconds % 3600 === 0
      ? [seconds / 3600, 'hour']
      : seconds % 60 === 0
        ? [seconds / 60, 'minute']
        : [seconds, 'second'];
  return language?.fromNow(count, unit) ?? `${count} ${unit}${count === 1 ? '' : 's'} left`;
}

/** Calls `say` each time the source's remaining time comes down to a mark. Of several passed at once, the last. */
function watchMarks(source: Span, marks: readonly number[], say: (mark: number) => void): () => void {
  const periodsOf = (): number => (source as { count?: number }).count ?? 0;
  let before = source.remaining;
  let periodsBefore = periodsOf();
  return watch(source, () => {
    const { remaining } = source;
    // A repeat is never seen at 0: by then its next period has begun.
    const reached = periodsOf() > periodsBefore ? 0 : remaining;
    const passed = marks.find((mark) => before > mark + TOLERANCE && reached <= mark + TOLERANCE);
    const wasCancelled = source.status === 'idle' && source.progress < 1;
    before = remaining;
    periodsBefore = periodsOf();
    if (passed !== undefined && !wasCancelled) say(passed);
    return Math.min(...marks.filter((mark) => remaining > mark + TOLERANCE).map((mark) => remaining - mark));
  });
}

/** A live region that speaks at the given remaining times, and is silent between them. */
export function Announcer({ source, announceAt, announcement, language }: AnnouncerProps): ReactElement {
  const region = useRef<HTMLSpanElement>(null);
  const words = useLatest(announcement ?? ((remaining: number) => inWords(remaining, language)));
  // As text, so that an inline array compares by value.
  const marks = useValid(() => {
    if (!Array.isArray(announceAt)) refuse('TimerText', 'announceAt', 'an array of durations', announceAt, false);
    const times = announceAt.map((mark, index) => readSpan('TimerText', `announceAt[${index}]`, mark));
    return times.sort((a, b) => a - b).join();
  });
  useEffect(() => {
    if (!source || !marks) return undefined;
    // A new text node each time, so that the same words are spoken again.
    const say = (mark: number): void => region.current?.replaceChildren(String(words.current(mark)));
    return watchMarks(source, marks.split(',').map(Number), (mark) => guard(source, say, mark));
  }, [source, marks, words]);
  return <span ref={region} role="status" aria-live="polite" {...VISUALLY_HIDDEN} />;
}
