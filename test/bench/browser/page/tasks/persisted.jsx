import { TimerProvider, usePersistedTimer, useTimeout } from 'tickloom';
import { assertWithin } from '../../../support/numbers.js';
import { show } from '../stage.js';

function Saved({ name }) {
  const timer = useTimeout(() => {}, '1h');
  usePersistedTimer(timer, name);
  return null;
}

/** @type {(job: { count: number }) => Promise<import('../main.js').Task>} */
export default async function persisted({ count }) {
  const timers = Array.from({ length: count }, (_, index) => <Saved key={index} name={`timer ${index}`} />);

  async function run() {
    await show(<TimerProvider>{timers}</TimerProvider>);
    await show(null);
    return { units: count / 1000 };
  }

  return { warmUp: run, run, verify: async () => assertWithin('saves', localStorage.length, count) };
}
