import { useMemo, useSyncExternalStore } from 'react';
import type { DateInput } from '../../core/index.js';
import { Alarm, type DatedTask, readDate, type Scope, steadyLine } from '../../core/inner.js';
import { dateWallOf, useNearestScope } from '../context.js';

/**
 * What is shown at a wall time, and the wall time at which that next changes. On a page with many views, the change
 * may wait for the next multiple of `beat`, so that one layout serves many.
 */
export type WallView<Shown> = (now: number, onServer?: boolean) => [shown: Shown, until: number, beat?: number];

const MANY = 100;

/** Goes off at a wall time, or at once if the wall clock is set back or replaced. */
class WallAlarm extends Alarm implements DatedTask {
  onWallLineChange(): void {
    this.onClockReset();
  }
}

/** A store for `useSyncExternalStore`, of a value that follows from the wall time. */
class WallStore<Shown> {
  private shown: Shown | undefined;

  /** @param problem To be reported on mounting. */
  constructor(
    private readonly scope: Scope,
    private readonly view: WallView<Shown>,
    private problem: unknown,
  ) {}

  readonly get = (): Shown => (this.shown ??= this.view(this.scope.wall.read())[0]);

  readonly subscribe = (notify: () => void): (() => void) => {
    const { scope } = this;
    let [changesAt, beatAt] = [Infinity, Infinity];
    const alarm = new WallAlarm(() => {
      const { line } = scope.wall;
      const { now } = line;
      const isCrowded = scope.dates.size > MANY;
      // It was set before the crowd had mounted.
      if (isCrowded && now >= changesAt && now < beatAt) return alarm.setAt(line, beatAt);
      const [shown, until, beat] = this.view(now);
      changesAt = until;
      beatAt = beat ? Math.ceil(until / beat) * beat : until;
      alarm.setAt(line, isCrowded ? beatAt : changesAt);
      if (scope.wall.origin.isKnown) standIn.clear();
      else standIn.set(steadyLine(scope), until - now);
      if (shown === this.shown) return;
      this.shown = shown;
      notify();
    });
    // No date falls due while the wall time is not known, but the device's is shown meanwhile.
    const standIn: Alarm = new Alarm(() => alarm.fire());
    if (this.problem) scope.report(this.problem);
    this.problem = undefined;
    scope.dates.add(alarm);
    alarm.fire();
    return () => {
      alarm.clear();
      standIn.clear();
      scope.dates.delete(alarm);
    };
  };
}

/** Reads a date for `useWallView`. */
export type ReadDate = (argument: string, value: unknown) => number;

/**
 * Renders what a view of the wall time shows, and only when that changes.
 *
 * @param prepare Checks the hook's arguments. It gives the view, and values that change when the view does.
 * @param blank Shown for bad arguments, and on the server with no `renderedAt`.
 */
export function useWallView<Shown>(
  caller: string,
  prepare: (readDate: ReadDate) => [view: WallView<Shown>, input: unknown, otherInput?: unknown] | undefined,
  renderedAt: DateInput | undefined,
  blank: Shown,
): Shown {
  const scope = useNearestScope();
  let problem: unknown;
  let prepared: ReturnType<typeof prepare>;
  let serverTime: number | undefined;
  const read: ReadDate = (argument, value) => readDate(caller, argument, value, dateWallOf(scope));
  try {
    prepared = prepare(read);
    if (renderedAt != null) serverTime = read('renderedAt', renderedAt);
  } catch (error) {
    problem = error;
  }
  const [view = (): [Shown, number] => [blank, Infinity], first, second] = prepared ?? [];
  const problemText = String(problem);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the inputs stand for the view, and the text for the problem
  const store = useMemo(() => new WallStore(scope, view, problem), [scope, first, second, problemText]);
  return useSyncExternalStore(store.subscribe, store.get, () =>
    serverTime === undefined ? blank : view(serverTime, true)[0],
  );
}
