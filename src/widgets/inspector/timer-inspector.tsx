'use client';

import { forwardRef, type HTMLAttributes, type MouseEvent, useMemo, useRef, useSyncExternalStore } from 'react';
import type { Scheduler } from '../../core/index.js';
import { Alarm, checkCount, checkScheduler, type Scope, steadyScope } from '../../core/inner.js';
import { useNearestScope } from '../../react/context.js';
import { keyOf } from '../../react/key-of.js';
import { useChecked } from '../../react/lifecycle/use-checked.js';
import { flag } from '../picture/picture.js';
import type { UnitWords } from '../text/time-text.js';
import { InspectorRow } from './inspector-row.js';
import { type Survey, survey } from './survey.js';
import { type InspectorWords, readInspectorWords } from './words.js';

/** Props of `<TimerInspector>`. Other DOM props go to the root. */
export interface TimerInspectorProps extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Default: the nearest provider's. */
  scheduler?: Scheduler;
  /** Default: 100. */
  maxRows?: number;
  /** Replaces built-in words. */
  words?: Partial<InspectorWords> & UnitWords;
}

/** It polls, so that timers pay nothing for an inspector that is not there. */
const POLL_MS = 200;
const DEFAULT_MAX_ROWS = 100;
const NOTHING: Survey = { rows: [], leftOut: 0 };

class SurveyStore {
  private latest = NOTHING;
  private notify: (() => void) | undefined;
  private readonly alarm = new Alarm(() => this.refresh());

  constructor(
    private readonly root: Scope,
    private readonly maxRows: number,
  ) {}

  readonly get = (): Survey => this.latest;

  readonly refresh = (): void => {
    if (!this.notify) return;
    this.latest = survey(this.root, this.maxRows, this.latest);
    this.alarm.set(steadyScope(this.root.loop).timeLine, POLL_MS);
    this.notify();
  };

  readonly subscribe = (notify: () => void): (() => void) => {
    this.notify = notify;
    this.refresh();
    // Once more at the next wake, when the timers that mount beside the inspector have started.
    this.alarm.set(steadyScope(this.root.loop).timeLine, 0);
    return () => {
      this.notify = undefined;
      this.alarm.clear();
    };
  };
}

/**
 * A live table of scopes and their timers, with buttons to pause, scale and cancel them.
 *
 * @example
 * {isDeveloper && <TimerInspector />}
 */
export const TimerInspector = /* @__PURE__ */ forwardRef<HTMLDivElement, TimerInspectorProps>(
  function TimerInspector(props, ref) {
    const { scheduler, maxRows, words: ownWords, className, ...rest } = props;
    const nearest = useNearestScope();
    const { root, limit, words } = useChecked((check) => ({
      root: check(() => (scheduler == null ? undefined : checkScheduler('TimerInspector', scheduler))) ?? nearest,
      limit: check(() => checkCount('TimerInspector', 'maxRows', maxRows ?? DEFAULT_MAX_ROWS)) ?? DEFAULT_MAX_ROWS,
      words: readInspectorWords(check, ownWords),
    }));
    const store = useMemo(() => new SurveyStore(root, limit), [root, limit]);
    const { rows, leftOut } = useSyncExternalStore(store.subscribe, store.get, () => NOTHING);
    const more = useChecked((check) => leftOut > 0 && check(() => String(words.more(leftOut))));
    const paused = rows[0]?.paused ?? false;
    const clickedRow = useRef<Element | null>(null);
    // After a Cancel the next row moves up, under the second click of a double click.
    const stopStrayClick = (event: MouseEvent): void => {
      const row = (event.target as Element).closest('tr');
      if (event.detail < 2) clickedRow.current = row;
      else if (row !== clickedRow.current) event.stopPropagation();
    };
    return (
      <div
        {...rest}
        ref={ref}
        className={className ? `tickloom-inspector ${className}` : 'tickloom-inspector'}
        data-status={paused ? 'paused' : 'running'}
        data-paused={flag(paused)}
      >
        <table aria-label={words.title}>
          <thead>
            <tr>
              <th scope="col">{words.name}</th>
              <th scope="col">{words.progress}</th>
              <th scope="col">{words.remaining}</th>
              <th scope="col">{words.actions}</th>
            </tr>
          </thead>
          <tbody onClickCapture={stopStrayClick}>
            {rows.map((row) => (
              <InspectorRow key={keyOf(row.subject)} row={row} words={words} onChange={store.refresh} />
            ))}
          </tbody>
        </table>
        {more && <p>{more}</p>}
      </div>
    );
  },
);
