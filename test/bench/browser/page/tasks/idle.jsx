import { TimerProvider, useScheduler, useTimeout } from 'tickloom';
import { assertWithin } from '../../../support/numbers.js';
import { show, sleep } from '../stage.js';

/** @type {(job: { windowMs: number }) => import('../main.js').Task} */
export default function idle({ windowMs }) {
  const requestFrame = window.requestAnimationFrame;
  let requests = 0;
  window.requestAnimationFrame = (callback) => {
    requests++;
    return requestFrame(callback);
  };

  let scheduler;
  function FarOff() {
    scheduler = useScheduler();
    useTimeout(() => {}, '1h');
    return null;
  }

  return {
    async run() {
      await show(
        <TimerProvider>
          <FarOff />
        </TimerProvider>,
      );
      await sleep(windowMs);
      return { units: 1, requests };
    },
    async verify() {
      assertWithin('live timers', scheduler.size, 1);
      requests = 0;
      await scheduler.waitFrames(2);
      assertWithin('requests seen once frames were needed', requests, 1, Infinity);
    },
  };
}
