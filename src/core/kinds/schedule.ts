import { Alarm } from '../runtime/alarm.js';
import { guard } from '../runtime/report.js';
import { checkScheduler } from '../runtime/roots.js';
import type { Scope } from '../runtime/scope.js';
import { Runnable } from '../timed/runnable.js';
import type { Scheduler } from '../types/scheduler.js';
import type { Timed, TimerOptions } from '../types/timer.js';
import { checkType } from '../values/checks.js';
import { type DateLike, doubtOf, readDate } from '../values/date.js';
import { type Duration, readStep } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { checkTimerOptions, startTimer } from './timer-settings.js';

/**
 * The dates of a schedule: each `every` from the date `from` (default: the epoch), or those that a function gives. That is
 * given a date, and gives the first one after it, or null for none.
 */
export type When = { every: Duration; from?: DateLike } | ((after: Date) => DateLike | null);

/** The handle of a schedule. As a `Timed`, it is the wait for the next date, and `'done'` when there is none. */
export interface Schedule extends Timed {
  /** Goes on with the next date to come. Ignored while running. */
  start(): void;
  /** Gives false if it was not running. */
  cancel(): boolean;
}

/** Gives the first date after a time, and the length of the wait that ends there. */
type Calendar = (after: number) => [date: number, length?: number] | undefined;

function readWhen(caller: string, when: When): Calendar {
  if (typeof when === 'function') {
    return (after) => {
      const next = when(new Date(after));
      if (next == null) return undefined;
      const date = readDate(caller, 'the result of when', next);
      return date > after ? [date] : refuse(caller, 'the result of when', 'later than its argument', next, true);
    };
  }
  if (when?.every == null) refuse(caller, 'when', "like { every: '1h' }, or a function", when, false);
  const every = readStep(caller, 'when.every', when.every);
  const from = readDate(caller, 'when.from', when.from ?? 0);
  return (after) => (after < from ? [from] : [from + (Math.floor((after - from) / every) + 1) * every, every]);
}

/** Its span ends at the next date. */
export class ScheduleCore extends Runnable implements Schedule {
  readonly kind = 'schedule';
  private calendar: Calendar = () => undefined;
  private from: unknown;
  /** The wall time of its latest call, which stood for every date up to then. */
  private calledAt = -Infinity;
  /** What it last asked its calendar, and the answer. */
  private askedAfter = 0;
  private date: number | undefined;
  private hasFailed = false;
  /** Looks for an earlier date, after the wall clock has gone back. */
  private readonly lookBack = new Alarm(() => this.live && this.plan(this.date));

  constructor(
    scope: Scope,
    public callback: (date: Date) => unknown,
  ) {
    super(scope);
  }

  /** Checks and applies its dates. Gives whether the one that it waits for has changed, or there is one after a failure. */
  setWhen(caller: string, when: When): boolean {
    this.calendar = readWhen(caller, when);
    const { from } = when as { from?: unknown };
    const slip = from !== this.from && doubtOf(caller, 'when.from', from)?.(this.scope.wall.read());
    this.from = from;
    if (slip) this.report(slip);
    if (this.hasFailed) return this.canAnswer();
    return this.status !== 'idle' && this.calendar(this.askedAfter)?.[0] !== this.date;
  }

  fire(): void {
    const date = new Date(this.date!);
    this.calledAt = Math.max(this.line.now, this.date!);
    this.plan();
    guard(this, this.callback, date);
  }

  onRewind(): void {
    this.lookBack.set(this.line, 0);
  }

  override onWallLineChange(): void {
    super.onWallLineChange();
    this.onRewind();
  }

  protected onStart(): void {
    this.plan();
  }

  private canAnswer(): boolean {
    try {
      this.calendar(this.askedAfter);
      return true;
    } catch {
      // It was reported the first time.
      return false;
    }
  }

  /** Waits for the next date, unless that is no earlier than `latest`. With none it is done, and after an error idle. */
  private plan(latest = Infinity): void {
    const after = Math.max(Math.floor(this.scope.wall.line.now), this.calledAt);
    try {
      const [date, length] = this.calendar(after) ?? [];
      if (latest < Infinity && !(date! < latest)) return;
      this.askedAfter = after;
      this.hasFailed = false;
      this.date = date;
      if (date === undefined) this.end(true);
      else this.setDate(date, length);
    } catch (error) {
      this.askedAfter = after;
      this.hasFailed = true;
      this.end(false, true);
      this.report(error);
    }
    this.notify();
  }
}

/**
 * Calls back at each date of a schedule, with that date: once for any that it missed, and never twice for one. It starts
 * at once, and follows the wall time, whatever its scope's pause and scale.
 *
 * @example
 * createSchedule(scheduler, resetQuests, { every: '1d', from: '2027-01-01T04:00Z' });
 */
export function createSchedule(
  scheduler: Scheduler,
  callback: (date: Date) => unknown,
  when: When,
  options?: TimerOptions,
): Schedule {
  const caller = 'createSchedule';
  const schedule = new ScheduleCore(
    checkScheduler(caller, scheduler),
    checkType(caller, 'callback', 'function', callback),
  );
  const checked = checkTimerOptions(caller, options);
  schedule.setWhen(caller, when);
  return startTimer(schedule, checked);
}
