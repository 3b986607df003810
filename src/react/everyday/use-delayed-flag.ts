import { useState } from 'react';
import { readOptions } from '../../core/values/checks.js';
import { type Duration, readSpan } from '../../core/values/duration.js';
import { useTimeout } from '../hooks/use-timeout.js';
import { useValid } from '../lifecycle/use-valid.js';

const CALLER = 'useDelayedFlag';
const DELAY_MS = 300;
const MIN_DURATION_MS = 500;

/** Options of `useDelayedFlag`. */
export interface DelayedFlagOptions {
  /** How long `on` must hold before the flag turns true. Default: 300 ms. */
  delay?: Duration;
  /** The least time that the flag then stays true. Default: 500 ms. */
  minDuration?: Duration;
}

/**
 * Gives a flag for a spinner that never flashes: it turns true only once `on` has held for a while, and then stays long
 * enough to be seen.
 *
 * @example
 * const showSpinner = useDelayedFlag(isLoading);
 */
export function useDelayedFlag(on: boolean, options?: DelayedFlagOptions): boolean {
  const [delay, minDuration] = useValid((): [number, number] => {
    const { delay = DELAY_MS, minDuration = MIN_DURATION_MS } = readOptions(CALLER, options);
    return [readSpan(CALLER, 'delay', delay), readSpan(CALLER, 'minDuration', minDuration)];
  }) ?? [DELAY_MS, MIN_DURATION_MS];
  // While `'held'`, it stays true whatever `on` is.
  const [phase, setPhase] = useState<'off' | 'held' | 'on'>('off');
  if (phase === 'on' && !on) setPhase('off');

  const hold = useTimeout(() => setPhase('on'), minDuration, { autoStart: false });
  const turnOn = (): void => {
    setPhase('held');
    hold.restart();
  };
  useTimeout(turnOn, on && phase === 'off' ? delay : null);
  return phase !== 'off';
}
