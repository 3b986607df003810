// A namespace import, since a named one would fail to link on React 18.2 before it could say why.
import * as React from 'react';
import type { Clock } from '../core/clock/clock.js';
import { ManualClockCore, type ManualClockOptions } from '../core/clock/manual-clock.js';
import type { Duration } from '../core/values/duration.js';

/** A manual clock for tests of components. Each wake runs in a React `act` of its own. */
export interface TestClock extends Clock {
  /** One wake, a frame, after `ms` (default: `frameMs`). */
  step(ms?: Duration): Promise<void>;
  /** Lets `ms` pass. React renders, and promises run, after each wake. */
  advance(ms: Duration): Promise<void>;
  /** Plays a hidden page: wakes are not frames. */
  hidden: boolean;
  /** Flows with the clock. Set it to play device sleep or a changed system clock. */
  wallTime: number;
}

/** Runs `action` in an async `act`, whether or not the test set-up has told React to expect one. */
async function inAct<Result>(action: () => Result): Promise<Result> {
  const host = globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean | undefined };
  const before = host.IS_REACT_ACT_ENVIRONMENT;
  host.IS_REACT_ACT_ENVIRONMENT = true;
  try {
    return await React.act(async () => action());
  } finally {
    host.IS_REACT_ACT_ENVIRONMENT = before;
  }
}

/** Its methods are bound, so that a test can take them out of it. */
class ActingClock extends ManualClockCore implements TestClock {
  readonly step = (ms?: Duration): Promise<void> => inAct(() => this.stepBy(ms));

  readonly advance = async (ms: Duration): Promise<void> => {
    const wakeNext = this.beginAdvance('advance', ms);
    // First with no wake, so that promises under way can schedule their timers at the present time.
    await inAct(() => {});
    while (await inAct(wakeNext));
  };
}

/**
 * Makes a clock for `<TimerProvider clock>` in tests. It needs React 18.3 or later, in a development build.
 *
 * @example
 * const clock = createTestClock();
 * render(<TimerProvider clock={clock}><Toast /></TimerProvider>);
 * await clock.advance('5s');
 */
export function createTestClock(options?: ManualClockOptions): TestClock {
  if (typeof React.act !== 'function') {
    throw new TypeError(
      `createTestClock: needs \`act\` from a development build of React 18.3 or later, got ${React.version}`,
    );
  }
  return new ActingClock('createTestClock', options);
}
