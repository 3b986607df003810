import type { Alarm } from '../kernel/alarm.js';
import type { Scope } from '../kernel/scope.js';
import { Span } from '../kernel/span.js';
import { type Task, Timeline } from '../kernel/timeline.js';
import { PlayedAlarm, steadyExactLine } from '../kinds/played-alarm.js';
import { TOLERANCE } from '../values/rounding.js';
import { atPresent } from './state.js';

/** For each scope whose time away is being played out, that playing. */
const playings = /* @__PURE__ */ new WeakMap<Scope, Playing>();

/**
 * Makes one scope exact, and its past unscaled, until what is overdue in it has fired. A callback may pause the scope in
 * that past, which takes time back from it. The timers that were not away are given that time again.
 */
class Playing {
  readonly listeners = new Set<() => void>();
  private readonly line: Timeline;
  /** It falls due when the time away ends. */
  private readonly end = new PlayedAlarm(() => this.finish());
  private bystanders: Span[] = [];

  constructor(private readonly scope: Scope) {
    const line = (this.line = scope.timeLine);
    const { setRate } = Timeline.prototype;
    playings.set(scope, this);
    scope.disposeListeners.add(this.finish);
    line.exact = true;
    line.setRate = (rate, paused) => {
      const before = atPresent(scope, () => line.now);
      setRate.call(line, line.isPlayingOut ? 1 : rate, paused);
      line.pastRate = 1;
      atPresent(scope, () => this.moveBystanders(line.now - before));
    };
  }

  /** Call it after each restore. */
  begin(away: ReadonlySet<Task>): void {
    const { line, scope } = this;
    const isBystander = (task: Task): task is Span => task instanceof Span && !away.has(task) && task.remaining > 0;
    line.setRate(scope.rate, line.paused);
    this.bystanders = line.queue.entries.filter(isBystander);
    this.end.set(line, 0);
    this.end.putLast();
  }

  /** Whether it is paused with nothing left to play, as when a callback has paused it for good. */
  get isSpent(): boolean {
    const { line, end } = this;
    return (
      line.paused &&
      !line.queue.entries.some(
        (task) => task instanceof Span && task.flowing && task.deadline < end.deadline - TOLERANCE,
      )
    );
  }

  readonly finish = (): void => {
    const { scope, line } = this;
    playings.delete(scope);
    scope.disposeListeners.delete(this.finish);
    this.end.clear();
    delete (line as Partial<Timeline>).setRate;
    line.setRate(scope.rate, line.paused);
    line.exact = scope.exact;
    atPresent(scope, () => this.listeners.forEach((listener) => listener()));
  };

  private moveBystanders(by: number): void {
    const { line, end } = this;
    if (Math.abs(by) <= TOLERANCE) return;
    for (const span of this.bystanders)
      if (span.flowing && span.line === line) span.setSpan(span.length, span.served - by);
    end.deadline += by;
    line.set(end, end.deadline);
  }
}

function withExactBelow(scope: Scope): Scope[] {
  return [scope, ...[...scope.children].filter(({ exact }) => exact).flatMap(withExactBelow)];
}

/**
 * Plays out, from the next wake, what is overdue in these scopes, and calls back when that is over.
 *
 * @param away The tasks that have been away.
 * @param waitsForPause Whether a scope that is paused with something left to play is waited for.
 */
export function playOut(scopes: Scope[], away: ReadonlySet<Task>, onEnd: () => void, waitsForPause = true): void {
  const isOverdue = (task: Task): boolean =>
    task instanceof Span && task.flowing && !task.line.countsFrames && task.served >= task.length;
  const all = new Set([...new Set(scopes)].flatMap(withExactBelow).filter(({ disposed }) => !disposed));
  // Such as a fixed step's next step.
  const hasOverdueAlarm = ({ timeLine }: Scope): boolean =>
    timeLine.queue.entries.some((task) => away.has(task) && !(task instanceof Span) && task.eventAt! <= timeLine.now);
  if (!([...away].some(isOverdue) || [...all].some(hasOverdueAlarm)) || all.size === 0) return onEnd();
  const left = new Set<Scope>(all);
  for (const scope of all) {
    const playing = playings.get(scope) ?? new Playing(scope);
    const leave = (): unknown => left.delete(scope) && (lastLook.clear(), left.size === 0 && onEnd());
    // A paused scope never gets to its own end.
    const lastLook: Alarm = new PlayedAlarm(() => {
      if (playing.isSpent) playing.finish();
      else if (scope.timeLine.paused && !waitsForPause) atPresent(scope, leave);
    });
    playing.listeners.add(leave);
    atPresent(scope, () => {
      playing.begin(away);
      lastLook.set(steadyExactLine(scope.loop), 0);
    });
  }
}

/** For each timeline that is not exact, its time at the latest restore of a single timer. */
const restoredAt = /* @__PURE__ */ new WeakMap<Timeline, number>();

/** Keeps the coalesced calls of a timer's time away from passing other timers' events. Call it after restoring that one alone. */
export function keepOrder({ scope: { timeLine: line, loop } }: Span): void {
  const isKept = restoredAt.has(line);
  restoredAt.set(line, line.now);
  if (isKept) return;
  const { coalescesUntil } = line;
  line.coalescesUntil = (deadline) => {
    if (line.exact || deadline > restoredAt.get(line)! + TOLERANCE) return coalescesUntil.call(line, deadline);
    // A burst that has had its share of this wake is in no queue until the next.
    let waiting = Infinity;
    for (const [task, other] of loop.deferred as Map<Task, Timeline>) {
      if (!task.isInstant && !other.countsFrames) waiting = Math.min(waiting, other.dueAt(task.eventAt ?? Infinity));
    }
    const lead = (waiting - line.dueAt(deadline)) * line.pastRate;
    return lead < -TOLERANCE ? -Infinity : Math.min(line.beforeNextEvent, deadline + lead - TOLERANCE);
  };
}
