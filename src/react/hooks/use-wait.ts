import { useState } from 'react';
import type { Delay, WaitForOptions, WaitOptions } from '../../core/index.js';
import { useTimerScope } from './use-timer-scope.js';

/** Waits that give true when due, and false when cancelled, as by an unmount. */
export interface Wait {
  (delay: Delay, options?: WaitOptions): Promise<boolean>;
  /** Waits for a number of drawn frames. */
  frames: (frames: number, options?: WaitOptions) => Promise<boolean>;
  /** Waits for the first frame in which `test` passes. */
  for: (test: () => boolean, options?: WaitForOptions) => Promise<boolean>;
}

/**
 * Gives a stable `wait` for async handlers. Its waits give false when the component unmounts.
 *
 * @example
 * const wait = useWait();
 * async function copy() {
 *   setCopied(true);
 *   if (await wait('2s')) setCopied(false);
 * }
 */
export function useWait(): Wait {
  const scope = useTimerScope();
  const [wait] = useState(() =>
    Object.assign(scope.wait.bind(scope), { frames: scope.waitFrames.bind(scope), for: scope.waitFor.bind(scope) }),
  );
  return wait;
}
