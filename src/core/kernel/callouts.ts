/** A call into users' code about a change: a listener, an abort event or an error report. */
export type Callout = () => void;

let collected: Callout[] | undefined;

/** Makes the call now, or later if callouts are being collected. */
export function callOut(callout: Callout): void {
  if (collected) collected.push(callout);
  else callout();
}

/** Runs `action`, and adds its callouts to `callouts` instead of making them. */
export function collectCallouts<Result>(callouts: Callout[], action: () => Result): Result {
  const outer = collected;
  collected = callouts;
  try {
    return action();
  } finally {
    collected = outer;
  }
}

/** Makes a change of several parts, so that users' code hears of it only when it is whole. */
export function atomically<Result>(action: () => Result): Result {
  const callouts: Callout[] = [];
  const result = collectCallouts(callouts, action);
  callouts.forEach(callOut);
  return result;
}
