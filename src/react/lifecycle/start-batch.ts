import { inMicrotask } from '../../core/clock/event-loop.js';
import type { Loop } from '../../core/runtime/loop.js';
import { loopFor } from '../../core/runtime/roots.js';

/** This many timers of one task start by themselves, and the rest in batches of this size. */
const BATCH = 64;

export interface Startable {
  start(): void;
}

const waiting: Startable[] = [];
let startsInThisTask = 0;

function startWaiting(): void {
  loopFor('').inOneInstant(() => waiting.splice(0).forEach((each) => each.start()));
}

/**
 * Lets a hook's timer start. Reading the real clock for each would be an eighth of a large mount, so there they share
 * readings. A batch's reading comes after all its effects, since a start dated before its effect would fire early.
 */
export function startInBatch(loop: Loop, startable: Startable): void {
  if (!loop.clock.isReal) return startable.start();
  if (startsInThisTask++ === 0) {
    inMicrotask(() => {
      startsInThisTask = 0;
      startWaiting();
    });
  }
  if (startsInThisTask <= BATCH) startable.start();
  else if (waiting.push(startable) === BATCH) startWaiting();
}
