import type { DateInput, Delay } from '../../core/index.js';
import { attempt, DEV, Problem, readDate, readDelay, timeoutSettings } from '../../core/inner.js';
import { dateWallOf, useNearestScope } from '../context.js';
import { timerKind } from '../lifecycle/timer-kind.js';
import { useHandle } from '../lifecycle/use-handle.js';
import { useMovingDateCheck } from '../lifecycle/use-moving-date-check.js';
import { unitsUp } from '../paint/crossing.js';
import { type ClockFace, type ClockFaceOptions, statusOnMount, useClockFace } from './clock-face.js';

/** Options of `useCountdown`. */
export interface CountdownOptions extends ClockFaceOptions {
  /** Called when it reaches 0. */
  onDone?: () => void;
  /** When the server rendered the page. A date is measured from it there, and while hydrating. */
  renderedAt?: DateInput;
}

const CALLER = 'useCountdown';

const COUNTDOWN = /* @__PURE__ */ timerKind(
  CALLER,
  DEV && [{ resolution: 'own', onDone: 'function', renderedAt: 'own' }],
);

/**
 * Counts down to 0 in whole seconds, rounded up, and renders once for each. `null` means idle.
 *
 * @example
 * const { totalSeconds, timer } = useCountdown('30s');
 */
export function useCountdown(length: Delay | null | undefined, options?: CountdownOptions): ClockFace {
  const wall = dateWallOf(useNearestScope());
  const settings = attempt(() => ({
    ...timeoutSettings(
      () => options?.onDone?.(),
      length == null ? undefined : readDelay(CALLER, 'length', length, wall),
    ),
    renderedAt: options?.renderedAt == null ? undefined : readDate(CALLER, 'renderedAt', options.renderedAt, wall),
  }));
  const timer = useHandle(COUNTDOWN, options, settings);
  // eslint-disable-next-line react-hooks/rules-of-hooks -- `DEV` never changes
  if (DEV) useMovingDateCheck(CALLER, timer, settings);
  const { delay, renderedAt } = settings instanceof Problem ? ({} as Record<string, undefined>) : settings;
  return useClockFace(CALLER, timer, options, {
    round: unitsUp,
    timeOf: ({ remaining }) => remaining,
    predict(onServer) {
      if (typeof delay === 'number') return [statusOnMount(options), delay];
      const now = onServer ? renderedAt : timer.scope.wall.read();
      return delay && now !== undefined ? [statusOnMount(options), delay.until - now] : ['idle', 0];
    },
  });
}
