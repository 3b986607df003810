import { useEffect } from 'react';
import { useRepeat } from 'tickloom';
import { assertWithin } from '../../../support/numbers.js';
import { show } from '../stage.js';

const PERIOD_MS = 33;
const STALLS = 5;

const contenders = {
  tickloom: function useTickloom(tick, times) {
    useRepeat(tick, PERIOD_MS, { times });
  },
  setInterval: function useSetInterval(tick) {
    useEffect(() => {
      const interval = setInterval(tick, PERIOD_MS);
      return () => clearInterval(interval);
    }, [tick]);
  },
};

/** @type {(job: { contender: string, ticks: number, stallMs: number }) => import('../main.js').Task} */
export default function drift({ contender, ticks, stallMs }) {
  const useTicks = contenders[contender];
  const length = ticks * PERIOD_MS;
  const lastTick = Promise.withResolvers();
  let start;
  let calls = 0;
  let stalls = 0;

  function tick() {
    if (++calls === ticks) lastTick.resolve(performance.now());
  }

  function stall() {
    const end = performance.now() + stallMs;
    while (performance.now() < end);
    stalls++;
  }

  function Ticker() {
    // Declared first, so that it reads the time just before the repeat starts.
    useEffect(() => void (start = performance.now()), []);
    useTicks(tick, ticks);
    return null;
  }

  let lateness;
  return {
    async run() {
      for (let index = 1; index <= STALLS; index++) setTimeout(stall, (length * index) / (STALLS + 2));
      await show(<Ticker />);
      lateness = (await lastTick.promise) - start - length;
      return { units: ticks, lateness };
    },
    async verify() {
      await show(null);
      assertWithin('stalls', stalls, STALLS);
      assertWithin('ms by which the last tick was late', lateness, -1, Infinity);
    },
  };
}
