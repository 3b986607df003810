import { type ReactElement, useEffect, useRef } from 'react';
import type { Duration } from '../../core/index.js';
import { DEV, guard, readFiniteDuration, refuse, type Span, TOLERANCE } from '../../core/inner.js';
import { useLatest } from '../../react/lifecycle/effects.js';
import { type Reading, watch } from '../../react/paint/crossing.js';
import { timesOfRun } from '../gauge/whole-run.js';
import type { Language, Unit } from './language.js';
import { VISUALLY_HIDDEN } from './visually-hidden.js';

interface AnnouncerProps {
  source: Span | undefined;
  /** Whether the marks are of the whole run. */
  isRun: boolean;
  marks: string | undefined;
  announcement: ((remaining: number) => string) | undefined;
  language: Language | undefined;
}

/** Gives the times in order, as text, so that an inline array compares by value. */
export function readMarks(announceAt: readonly Duration[]): string {
  if (!Array.isArray(announceAt)) refuse('TimerText', 'announceAt', DEV && 'an array of durations', announceAt, false);
  const times = announceAt.map((mark, index) => readFiniteDuration('TimerText', `announceAt[${index}]`, mark));
  return times.sort((a, b) => a - b).join();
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
function watchMarks(source: Span, isRun: boolean, marks: readonly number[], say: (mark: number) => void): () => void {
  const periodsOf = (): number =>
    (source as { count?: number }).count ?? (source as { stepsPassed?: number }).stepsPassed ?? 0;
  const runOf = (): Reading | undefined => (isRun ? timesOfRun(source) : undefined);
  let before = (runOf() ?? source).remaining;
  let periodsBefore = periodsOf();
  return watch(source, () => {
    const run = runOf();
    const { remaining } = run ?? source;
    // A repeat is never seen at 0: by then its next period has begun.
    const reached = !run && periodsOf() > periodsBefore ? 0 : remaining;
    const passed = marks.find((mark) => before > mark + TOLERANCE && reached <= mark + TOLERANCE);
    const wasCancelled = source.status === 'idle' && source.progress < 1;
    before = remaining;
    periodsBefore = periodsOf();
    if (passed !== undefined && !wasCancelled) say(passed);
    return Math.min(...marks.filter((mark) => remaining > mark + TOLERANCE).map((mark) => remaining - mark));
  });
}

/** A live region that speaks at the given remaining times, and is silent between them. */
export function Announcer({ source, isRun, marks, announcement, language }: AnnouncerProps): ReactElement {
  const region = useRef<HTMLSpanElement>(null);
  const words = useLatest(announcement ?? ((remaining: number) => inWords(remaining, language)));
  useEffect(() => {
    if (!source || !marks) return undefined;
    // A new text node each time, so that the same words are spoken again.
    const say = (mark: number): void => region.current?.replaceChildren(String(words.current(mark)));
    return watchMarks(source, isRun, marks.split(',').map(Number), (mark) => guard(source, say, mark));
  }, [source, isRun, marks, words]);
  return <span ref={region} role="status" aria-live="polite" {...VISUALLY_HIDDEN} />;
}
