import { useEffect, useState } from 'react';
import type { Duration } from '../../core/index.js';
import { attempt, DEV, readFiniteDuration, timeoutSettings } from '../../core/inner.js';
import { outlastClear } from '../lifecycle/outlast-clear.js';
import { HookTimer, timerKind } from '../lifecycle/timer-kind.js';
import { useChecked } from '../lifecycle/use-checked.js';
import { type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useDelayedFlag';
const DELAY_MS = 300;
const MIN_DURATION_MS = 500;
const WAIT = /* @__PURE__ */ timerKind(CALLER, DEV && [{ delay: 'own', minDuration: 'own' }], (scope) =>
  outlastClear(new HookTimer(scope)),
);

/** Options of `useDelayedFlag`. */
export interface DelayedFlagOptions extends Omit<HookOptions, 'autoStart'> {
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
  const [delay, minDuration] = useChecked((check) => [
    check(() => readFiniteDuration(CALLER, 'delay', options?.delay ?? DELAY_MS)) ?? DELAY_MS,
    check(() => readFiniteDuration(CALLER, 'minDuration', options?.minDuration ?? MIN_DURATION_MS)) ?? MIN_DURATION_MS,
  ]);
  // While `'fresh'`, it stays true whatever `on` is.
  const [phase, setPhase] = useState<'off' | 'fresh' | 'on'>('off');
  if (phase === 'on' && !on) setPhase('off');

  const least = useHandle(
    WAIT,
    { ...options, autoStart: false },
    attempt(() => timeoutSettings(() => setPhase('on'), minDuration)),
  );
  const turnOn = (): void => {
    setPhase('fresh');
    least.restart();
  };
  useHandle(
    WAIT,
    options,
    attempt(() => timeoutSettings(turnOn, on && phase === 'off' ? delay : undefined)),
  );
  // A least time that is cancelled is over.
  useEffect(() => least.subscribe((change) => change === 'cancel' && setPhase('on')), [least]);
  return phase !== 'off';
}
