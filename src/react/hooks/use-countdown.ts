import { type DateInput, readDate } from '../../core/values/date.js';
import { type DelayLike, readDelay } from '../../core/values/delay.js';
import { type TimerHook, useTimer } from '../lifecycle/timer-binding.js';
import { unitsUp } from '../watch/crossing.js';
import { type ClockFaceOptions, type FullClockFace, statusOnMount, useClockFace } from './clock-face.js';

/** Options of `useCountdown`. */
export interface CountdownOptions extends ClockFaceOptions {
  /** Called when it reaches 0. */
  onDone?: () => void;
  /** When the server rendered the page. A date is measured from it there, and while hydrating. */
  renderedAt?: DateInput;
}

const CALLER = 'useCountdown';

const COUNTDOWN: TimerHook = {
  caller: CALLER,
  readDelay: (length) => readDelay(CALLER, 'length', length),
  check({ renderedAt }: CountdownOptions): void {
    if (renderedAt != null) readDate(CALLER, 'renderedAt', renderedAt);
  },
};

/**
 * Counts down to 0 in whole seconds, rounded up, and renders once for each. `null` means idle.
 *
 * @example
 * const { totalSeconds, timer } = useCountdown('30s');
 */
export function useCountdown(length: DelayLike | null | undefined, options?: CountdownOptions): FullClockFace {
  const timer = useTimer(COUNTDOWN, () => options?.onDone?.(), length, options);
  return useClockFace(CALLER, timer, options, {
    round: unitsUp,
    timeOf: ({ remaining }) => remaining,
    predict(onServer) {
      try {
        const delay = readDelay(CALLER, 'length', length);
        if (typeof delay === 'number') return [statusOnMount(options), delay];
        const now = onServer ? readDate(CALLER, 'renderedAt', options?.renderedAt) : timer.scope.wall.read();
        return [statusOnMount(options), delay.until - now];
      } catch {
        // No length, no `renderedAt` for a date, or a bad value, which the commit reports.
        return ['idle', 0];
      }
    },
  });
}
