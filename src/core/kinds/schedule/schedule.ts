import { Alarm } from '../../kernel/alarm.js';
import { checkScheduler } from '../../kernel/roots.js';
import { RUN_OPTIONS, Runnable, START_OPTIONS } from '../../kernel/runnable.js';
import type { Scheduler } from '../../types/scheduler.js';
import type { Pausable, TimerOptions } from '../../types/timer.js';
import type { WallReader } from '../../values/date.js';
import { DEV } from '../../values/development.js';
import { attempt, Problem } from '../../values/errors.js';
import { checkOptions } from '../../values/options.js';
import { TOLERANCE } from '../../values/rounding.js';
import { checkCallback } from '../timer/settings.js';
import { type Calendar, latestDate, readWhen, type When } from './calendar.js';

/** The handle of a schedule. As a `Timed`, it is the wait for the next date, and `'done'` when there is none. */
export interface Schedule extends Pausable {
  /** Goes on with the next date to come. Ignored while running. */
  start(): void;
  /** Gives false if it was not running. */
  cancel(): boolean;
}

export interface ScheduleSettings {
  readonly callback: (date: Date) => unknown;
  readonly calendar: Calendar;
}

export function scheduleSettings(
  caller: string,
  callback: (date: Date) => unknown,
  when: When,
  wall: WallReader,
): ScheduleSettings {
  checkCallback(caller, callback);
  return { callback, calendar: readWhen(caller, when, wall) };
}

/** It remembers this many stretches of dates that it has called for. A gap begins a new one. */
const MAX_STRETCHES = 32;

/** Where a schedule has got to, in epoch milliseconds. */
export interface SchedulePlace {
  /** What it last asked its calendar, and the answer: the date that it waits for. */
  after: number;
  date: number | undefined;
  /** The first and last dates of each unbroken stretch that it has called for, the latest last. */
  called: [first: number, last: number][];
  /** Its calls in this run. */
  calls: number;
}

/** Its span ends at the next date. */
export class ScheduleCore extends Runnable implements Schedule {
  readonly kind = 'schedule';
  place: SchedulePlace = { after: 0, date: undefined, called: [], calls: 0 };
  private calendar: Calendar = () => undefined;
  private callback: ((date: Date) => unknown) | undefined;
  private hasFailed = false;
  /** Looks for an earlier date, after the wall clock has gone back. */
  private readonly lookBack = new Alarm(() => this.live && this.plan(this.place.date) && this.notify('follow'));

  /** Gives whether the date that it waits for has changed, or there is one after a failure. */
  configure({ callback, calendar }: ScheduleSettings): boolean {
    const { after, date } = this.place;
    this.callback = callback;
    this.calendar = calendar;
    if (this.hasFailed) return !(attempt(() => calendar(after)) instanceof Problem);
    // One that is overdue must still make its call.
    return this.status !== 'idle' && calendar(after)?.[0] !== date && !(this.live && this.remaining === 0);
  }

  /** Puts a live schedule where a save says that it was. It then calls once for any dates that have passed. */
  moveTo(place: SchedulePlace): void {
    this.place = place;
    if (place.date !== undefined && place.date <= this.now) this.setDate(place.date, 0);
    else this.plan();
  }

  fire(): void {
    const date = this.guarded(() => this.takeDueDate());
    if (this.live) this.plan();
    if (date !== undefined) this.callFor(date);
    this.notify(date === undefined ? 'follow' : 'fire');
  }

  callFor(date: number): void {
    void this.call(this.callback, new Date(date));
  }

  onClockReset(isFirstReading = false, jump = 0): void {
    if (!isFirstReading) return this.lookBack.set(this.line, 0);
    // It goes on from when it began, by the true time, since a date may have passed while it waited.
    this.plan(Infinity, Math.min(this.now, Math.floor(this.place.after + jump)));
    this.notify('follow');
  }

  override onWallLineChange(): void {
    super.onWallLineChange();
    this.onClockReset();
  }

  protected onStart(): void {
    this.place = { ...this.place, calls: 0 };
    this.plan();
  }

  private get now(): number {
    return Math.floor(this.scope.wall.line.now + TOLERANCE);
  }

  /** Gives the latest date that has passed, and notes it as called for. There may be none after all. */
  private takeDueDate(): number | undefined {
    const { calendar, place } = this;
    const awaited = place.date;
    if (awaited === undefined) return undefined;
    const now = Math.max(this.now, awaited);
    let [first] = calendar(place.after) ?? [];
    if (first !== awaited) {
      // The calendar has changed, as in a new time zone. Its nearest date takes the place of the one awaited.
      const [later = Infinity] = calendar(awaited) ?? [];
      const earlier = first! < awaited ? latestDate(calendar, first!, awaited) : -Infinity;
      first = awaited - earlier < later - awaited ? earlier : later;
    }
    if (first > now) return undefined;
    const date = latestDate(calendar, first, now);
    if (this.stretchOf(date)) return undefined;
    const last = place.called.at(-1);
    const goesOn = last && calendar(last[1])?.[0] === date;
    const called: SchedulePlace['called'] = goesOn
      ? [...place.called.slice(0, -1), [last[0], date]]
      : [...place.called, [date, date]];
    this.place = { ...place, called: called.slice(-MAX_STRETCHES), calls: place.calls + 1 };
    return date;
  }

  private stretchOf(date: number | undefined): [number, number] | undefined {
    return this.place.called.find(([first, last]) => first <= date! && date! <= last);
  }

  /** Waits for the next date that it has not called for, unless that is no earlier than `latest`. Gives whether it has moved. */
  private plan(latest = Infinity, after = this.now): boolean {
    const moved = this.guarded(() => {
      let [date, length] = this.calendar(after) ?? [];
      for (let stretch; (stretch = this.stretchOf(date));) [date, length] = this.calendar((after = stretch[1])) ?? [];
      if (latest < Infinity && !(date! < latest)) return false;
      this.place = { ...this.place, after, date };
      if (date !== undefined) this.setDate(date, length);
      else if (this.scope.wall.origin.isKnown) this.end(true);
      // By the true time there may be dates left, so it looks again as soon as that is known.
      else this.setDate(after, 0);
      return true;
    });
    if (moved === undefined) this.place = { ...this.place, after };
    return moved ?? true;
  }

  /** A calendar that fails is reported, and leaves the schedule idle. */
  private guarded<Result>(ask: () => Result): Result | undefined {
    const result = attempt(ask);
    this.hasFailed = result instanceof Problem;
    if (!(result instanceof Problem)) return result;
    this.end(false, true);
    this.report(result.error);
    return undefined;
  }
}

/**
 * Calls back at each date of a schedule, with that date: once for any that it missed, with the latest, and never twice for one. It starts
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
  schedule.configure(scheduleSettings(caller, callback, when, schedule.scope.wall));
  return schedule.begin(options);
}
