import { useEffect, useReducer, useState } from 'react';
import {
  Alarm,
  errorFor,
  type ParsedDate,
  type Problem,
  type Span,
  steadyLine,
  type TimerSettings,
} from '../../core/inner.js';

/** How long after a suspect render it renders again, to see whether the date moves by itself. */
const PROBE_MS = 20;
/** Two dates that were this close to equally far ahead may both be `Date.now()` plus a constant. */
const SAME_LEAD_MS = 100;

class DateWatcher {
  private last: { until: number; lead: number } | undefined;
  private phase: 'watching' | 'suspecting' | 'probing' | 'over' = 'watching';
  readonly alarm = new Alarm(() => {
    this.phase = 'probing';
    this.render();
  });

  constructor(private readonly render: () => void) {}

  /** Takes note of a commit's date. */
  note(caller: string, timer: Span, until: number): void {
    const { last, phase } = this;
    const lead = until - timer.scope.wall.read();
    const hasMoved = !!last && until > last.until && Math.abs(lead - last.lead) < SAME_LEAD_MS;
    this.last = { until, lead };
    if (phase === 'probing') {
      this.phase = 'over';
      const cause =
        'a fixed date, but it moves with the clock in each render, so it never comes: write a duration, or keep the date in state';
      if (hasMoved) timer.report(errorFor(caller, 'until', cause, until));
    } else if (phase === 'watching' && hasMoved) {
      // A deadline that each bid puts off looks the same, until a render with no such cause.
      this.phase = 'suspecting';
      this.alarm.set(steadyLine(timer.scope), PROBE_MS);
    }
  }
}

/** For development: reports a date such as `{ until: Date.now() + 5000 }`, written inline. */
export function useMovingDateCheck(caller: string, timer: Span, settings: TimerSettings | Problem): void {
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const [watcher] = useState(() => new DateWatcher(render));
  const until = ((settings as TimerSettings).delay as ParsedDate | undefined)?.until;
  useEffect(() => void (until !== undefined && watcher.note(caller, timer, until)));
  useEffect(() => () => watcher.alarm.clear(), [watcher]);
}
