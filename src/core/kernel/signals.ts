import { namedError } from '../values/errors.js';
import { callOut } from './callouts.js';

const ownReasons = /* @__PURE__ */ new WeakSet<object>();
const followers = /* @__PURE__ */ new WeakMap<AbortSignal, Set<() => void>>();

export function ownAbortReason(): Error {
  const reason = namedError('AbortError', 'Cancelled');
  ownReasons.add(reason);
  return reason;
}

/** Aborts a signal that this library handed out. */
export function abortOwn(controller: AbortController): void {
  callOut(() => controller.abort(ownAbortReason()));
}

/** A `fetch` that was stopped by a timer's own signal rejects with its reason. That is no error to report. */
export function isOwnAbort(error: unknown): boolean {
  return ownReasons.has(error as object);
}

function notifyFollowers(this: AbortSignal): void {
  for (const follower of [...followers.get(this)!]) follower();
}

/**
 * Calls back on abort, until the returned function is called. All who follow one signal share one listener,
 * since event targets add and remove theirs in linear time, and Node warns at the eleventh.
 */
export function followSignal(signal: AbortSignal, follower: () => void): () => void {
  const all = followers.get(signal) ?? new Set();
  followers.set(signal, all);
  if (all.size === 0) signal.addEventListener('abort', notifyFollowers);
  all.add(follower);
  return () => {
    if (all.delete(follower) && all.size === 0) signal.removeEventListener('abort', notifyFollowers);
  };
}
