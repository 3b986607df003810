import { Alarm } from '../../kernel/alarm.js';
import { checkScheduler } from '../../kernel/roots.js';
import { RUN_OPTIONS, Runnable, START_OPTIONS } from '../../kernel/runnable.js';
import type { Scheduler } from '../../types/scheduler.js';
import type { Pausable, TimerOptions } from '../../types/timer.js';
import { type DateInput, type Doubt, doubtOf, readDate } from '../../values/date.js';
import { DEV } from '../../values/development.js';
import { type Duration, readFinitePeriod } from '../../values/duration.js';
import { attempt, Problem, refuse } from '../../values/errors.js';
import { checkOptions } from '../../values/options.js';
import { checkCallback } from '../timer/settings.js';

/**
 * The dates of a schedule: each `every` from the date `from` (default: the epoch), or those that a function gives. That is
 * given a date, and gives the first one after it, or null for none.
 */
export type When = { every: Duration; from?: DateInput } | ((after: Date) => DateInput | null);

/** The handle of a schedule. As a `Timed`, it is the wait for the next date, and `'done'` when there is none. */
export interface Schedule extends Pausable {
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
      return date > after ? [date] : refuse(caller, 'the result of when', DEV && 'later than its argument', next, true);
    };
  }
  if (when?.every == null) refuse(caller, 'when', DEV && "like { every: '1h' }, or a function", when, false);
  const every = readFinitePeriod(caller, 'when.every', when.every);
  const from = readDate(caller, 'when.from', when.from ?? 0);
  return (after) => (after < from ? [from] : [from + (Math.floor((after - from) / every) + 1) * every, every]);
}

export interface ScheduleSettings {
  readonly callback: (date: Date) => unknown;
  readonly calendar: Calendar;
  readonly from: unknown;
  readonly doubt: Doubt | undefined;
}

export function scheduleSettings(caller: string, callback: (date: Date) => unknown, when: When): ScheduleSettings {
  checkCallback(caller, callback);
  const calendar = readWhen(caller, when);
  const { from } = when as { from?: unknown };
  return { callback, calendar, from, doubt: doubtOf(caller, 'when.from', from) };
}

/** Its span ends at the next date. */
export class ScheduleCore extends Runnable implements Schedule {
  readonly kind = 'schedule';
  private calendar: Calendar = () => undefined;
  private callback: ((date: Date) => unknown) | undefined;
  /** The wall time of its latest call, which stood for every date up to then. */
  private calledAt = -Infinity;
  /** What it last asked its calendar, and the answer. */
  private askedAfter = 0;
  private date: number | undefined;
  private hasFailed = false;
  /** Looks for an earlier date, after the wall clock has gone back. */
  private readonly lookBack = new Alarm(() => this.live && this.plan(this.date) && this.notify('follow'));

  /** Gives whether the date that it waits for has changed, or there is one after a failure. */
  configure({ callback, calendar, from, doubt }: ScheduleSettings, last?: ScheduleSettings): boolean {
    this.callback = callback;
    this.calendar = calendar;
    const slip = from !== last?.from && doubt?.(this.scope.wall.read());
    if (slip) this.report(slip);
    if (this.hasFailed) return !(attempt(() => calendar(this.askedAfter)) instanceof Problem);
    return this.status !== 'idle' && this.calendar(this.askedAfter)?.[0] !== this.date;
  }

  fire(): void {
    const date = new Date(this.date!);
    this.calledAt = Math.max(this.line.now, this.date!);
    this.plan();
    this.notify('fire');
    void this.call(this.callback, date);
  }

  onClockBack(): void {
    this.lookBack.set(this.line, 0);
  }

  override onWallLineChange(): void {
    super.onWallLineChange();
    this.onClockBack();
  }

  protected onStart(): void {
    this.plan();
  }

  /** Waits for the next date, unless that is no earlier than `latest`. With none it is done, and after an error idle. Gives whether it has moved. */
  private plan(latest = Infinity): boolean {
    const after = Math.max(Math.floor(this.scope.wall.line.now), this.calledAt);
    try {
      const [date, length] = this.calendar(after) ?? [];
      if (latest < Infinity && !(date! < latest)) return false;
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
    return true;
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
  if (DEV) checkOptions(caller, options, RUN_OPTIONS, START_OPTIONS);
  const schedule = new ScheduleCore(checkScheduler(caller, scheduler));
  schedule.configure(scheduleSettings(caller, callback, when));
  return schedule.begin(options);
}
