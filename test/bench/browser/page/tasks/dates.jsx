import { createManualClock, TimerProvider, useTimeout } from 'tickloom';
import { assertWithin } from '../../../support/numbers.js';
import { show } from '../stage.js';

/** @type {(job: { count: number }) => Promise<import('../main.js').Task>} */
export default async function dates({ count }) {
  const clock = createManualClock();
  let fired = 0;

  function Deadline({ until }) {
    useTimeout(() => fired++, { until });
    return null;
  }

  /** Each date is earlier than the one mounted before it, and has a wake of its own. */
  async function cycle() {
    fired = 0;
    await show(
      <TimerProvider clock={clock} getWallTime={() => clock.wallTime}>
        {Array.from({ length: count }, (_, index) => (
          <TimerProvider key={index}>
            <Deadline until={clock.wallTime + count - index} />
          </TimerProvider>
        ))}
      </TimerProvider>,
    );
    clock.advance(count);
    await show(null);
  }

  return {
    warmUp: cycle,
    run: () => cycle().then(() => ({ units: count / 1000 })),
    verify: async () => assertWithin('dates fired in the last cycle', fired, count),
  };
}
