import { Scope, sizeOf, Span } from '../../core/inner.js';
import { keyOf } from '../../react/key-of.js';

/** The inspector pauses for a reason of its own, so that its Resume never lifts the app's. */
export const INSPECTOR_REASON = /* @__PURE__ */ Symbol('inspector');

/** A scope or a timer, with all of it that React renders. */
export interface Row {
  readonly subject: Scope | Span;
  readonly depth: number;
  readonly label: string | undefined;
  readonly paused: boolean;
  readonly pausedHere: boolean;
  readonly timeScale: number | undefined;
}

export interface Survey {
  readonly rows: readonly Row[];
  readonly leftOut: number;
}

function* walk(scope: Scope, depth: number): Generator<Row> {
  const { label, paused, timeScale } = scope;
  yield { subject: scope, depth, label, paused, pausedHere: scope.reasons.has(INSPECTOR_REASON), timeScale };
  // In the order first seen, so that a restart does not move a row from under the pointer.
  const timers = scope.tasks
    .filter((task) => task instanceof Span)
    .sort((a, b) => a.order - b.order)
    .map((timer) => ({ timer, key: keyOf(timer) }));
  for (const { timer } of timers.sort((a, b) => a.key - b.key)) {
    if (!timer.counted) continue;
    const { label, reasons } = timer;
    const pausedHere = reasons?.has(INSPECTOR_REASON) ?? false;
    yield {
      subject: timer,
      depth: depth + 1,
      label,
      paused: timer.status === 'paused',
      pausedHere,
      timeScale: undefined,
    };
  }
  for (const child of scope.children) {
    // Each `useWait` has a scope. One that is empty, nameless and as it was made is only noise.
    const isNoise =
      child.label === undefined && sizeOf(child) === 0 && child.timeScale === 1 && child.reasons.size === 0;
    if (!isNoise) yield* walk(child, depth + 1);
  }
}

/** Lists a scope's tree. Gives `last` itself if nothing in it has changed. */
export function survey(root: Scope, maxRows: number, last: Survey): Survey {
  const all = [...walk(root, 0)];
  const rows = all.slice(0, maxRows);
  const leftOut = all.length - rows.length;
  const sameRow = (row: Row, index: number): boolean =>
    (Object.keys(row) as (keyof Row)[]).every((field) => row[field] === last.rows[index]![field]);
  return leftOut === last.leftOut && rows.length === last.rows.length && rows.every(sameRow) ? last : { rows, leftOut };
}

export function isScope(subject: Row['subject']): subject is Scope {
  return subject instanceof Scope;
}
