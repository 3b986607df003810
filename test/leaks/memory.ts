import { setImmediate } from 'node:timers/promises';

const ROUNDS = 10;
const WARM_UP_ROUNDS = 3;
/** A weak reference costs more than a timer does, so only some objects get one. A prime, to meet every kind of work. */
const SAMPLE_EVERY = 11;

async function liveBytes() {
  // A weak reference holds its target until the present turn of the event loop has ended.
  await setImmediate();
  gc!();
  return process.memoryUsage().heapUsed;
}

/** Hands over an object that must be collected in the end, and gives it back. */
export type Track = <Target extends object>(target: Target) => Target;

/**
 * Does `total` pieces of work in rounds. Gives how many objects were tracked, how many of a sample of them were
 * kept, and the growth of the heap in bytes for each piece.
 */
export async function measureLeaks(total: number, round: (pieces: number, track: Track) => Promise<void> | void) {
  let tracked = 0;
  let sample: WeakRef<object>[] = [];
  const track: Track = (target) => {
    if (tracked++ % SAMPLE_EVERY === 0) sample.push(new WeakRef(target));
    return target;
  };
  const collect = async () => {
    await liveBytes();
    sample = sample.filter((reference) => reference.deref());
    return liveBytes();
  };

  const pieces = total / ROUNDS;
  const readings: number[] = [];
  for (let done = 1; done <= ROUNDS; done++) {
    await round(pieces, track);
    if (done >= WARM_UP_ROUNDS) readings.push(await collect());
  }
  // From the lowest reading, so that memory which the test runner lets go of meanwhile cannot hide a leak.
  const growth = readings.at(-1)! - Math.min(...readings);
  return { tracked, survivors: sample.length, bytesEach: growth / (pieces * (ROUNDS - WARM_UP_ROUNDS)) };
}
