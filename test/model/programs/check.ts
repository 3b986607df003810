import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { compare } from './compare.ts';
import { programs } from './program.ts';
import type { Entry } from './run.ts';

export interface CheckOptions {
  count: number;
  seed: number;
  /** Whether to look for the smallest failing program. Default: true. */
  shrink?: boolean;
  onLog?(log: Entry[]): void;
}

/** Runs random programs on the library and on the model, and rejects at the first on which they differ. */
export async function checkPrograms({ count, seed, shrink = true, onLog }: CheckOptions) {
  let done = 0;
  const property = fc.asyncProperty(programs, async (program) => {
    const log = await compare(program);
    onLog?.(log);
    // Whatever the library left for a later turn of the event loop would otherwise pile up.
    if (++done % 100 === 0) await setImmediate();
  });
  await fc.assert(property, { numRuns: count, seed, endOnFailure: !shrink });
}
