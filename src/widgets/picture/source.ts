import { useMemo } from 'react';
import type { DateInput, Timed, TimerChange, TimerStatus } from '../../core/index.js';
import {
  Alarm,
  callOut,
  checkTimed,
  DEV,
  type ParsedDate,
  readDelay,
  refuse,
  type Scope,
  Span,
  type Timeline,
  type WallReader,
} from '../../core/inner.js';
import { dateWallOf, useNearestScope } from '../../react/context.js';
import { type Check, useChecked } from '../../react/lifecycle/use-checked.js';

/** What a widget can draw: a handle, or the time between two dates. */
export type TimerSource = Timed | { from: DateInput; until: DateInput };

/** The time between two dates. It is worked out whenever it is read, so it needs no starting or ending. */
class DateRange extends Span {
  readonly kind = 'dates';
  /** The same for all ranges that were written alike. */
  readonly key: string;
  private readonly until: number;

  constructor(
    scope: Scope,
    private readonly wall: WallReader,
    { until, length }: ParsedDate,
  ) {
    super(scope);
    this.key = `${until} ${length}`;
    this.until = until;
    this.setIdleLength(length ?? Math.max(0, until - wall.read()));
  }

  /** It stands at its start until the wall time is known. */
  override get served(): number {
    const served = this.wall.read() - this.until + this.length;
    return this.wall.isKnown ? served : 0;
  }

  override get live(): boolean {
    return this.served < this.length;
  }

  override get done(): boolean {
    return !this.live;
  }

  override get status(): TimerStatus {
    return this.live ? 'running' : 'done';
  }

  override get line(): Timeline {
    return this.scope.wall.line;
  }

  override get dated(): boolean {
    return true;
  }

  /** It is in no queue, so it has to ask to hear of a new `getWallTime`. */
  override subscribe(listener: (change: TimerChange) => void): () => void {
    const { dates } = this.scope;
    const watcher = Object.assign(new Alarm(() => {}), { onWallLineChange: () => callOut(() => listener('follow')) });
    dates.add(watcher);
    return () => void dates.delete(watcher);
  }

  fire(): void {}
  stop(): void {}
  makeIdle(): void {}
}

export function readSource(
  caller: string,
  argument: string,
  timer: TimerSource | null | undefined,
  scope: Scope,
): Span | undefined {
  if (timer == null) return undefined;
  if (timer instanceof Span || (timer as { until?: unknown }).until === undefined)
    return checkTimed(caller, argument, timer as Timed);
  const wall = dateWallOf(scope);
  const dates = readDelay(caller, argument, timer, wall);
  return typeof dates === 'number'
    ? refuse(caller, `${argument}.until`, DEV && 'a date', dates)
    : new DateRange(scope, wall, dates);
}

/** An idle timer is drawn as it will start. A buff that has not been applied is not there at all, and is drawn empty. */
export function isAbsentBuff(source: Span | undefined): boolean {
  return source?.kind === 'buff' && source.status === 'idle';
}

/** It differs only between sources that do. */
export function identityOf(source: Span | undefined): unknown {
  return source instanceof DateRange ? source.key : source;
}

/**
 * Reads a widget's `timer`, and with `readOthers` the rest of its props. Two dates that are written inline give the same
 * source in each render.
 */
export function useWidgetProps<Others>(
  caller: string,
  timer: TimerSource | null | undefined,
  readOthers: (check: Check) => Others,
): Others & { source: Span | undefined } {
  const scope = useNearestScope();
  const [latest, others] = useChecked(
    (check) => [check(() => readSource(caller, 'timer', timer, scope)), readOthers(check)] as const,
  );
  const identity = identityOf(latest);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the identity stands for the source
  const source = useMemo(() => latest, [identity, scope]);
  return { ...others, source };
}
