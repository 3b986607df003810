import { useEffect } from 'react';
import { Parent } from './stage.js';

/** A page loads its own contender and no other. */
const contenders = {
  async tickloom() {
    const { TimerProvider, useRepeat } = await import('tickloom');
    return { useRepeat, Wrapper: TimerProvider };
  },
  'ahooks useInterval': async () => ({ useRepeat: (await import('ahooks/es/useInterval')).default }),
  'ahooks useRafInterval': async () => ({ useRepeat: (await import('ahooks/es/useRafInterval')).default }),
  'usehooks-ts': async () => ({ useRepeat: (await import('usehooks-ts')).useInterval }),
  async Mantine() {
    const { useInterval } = await import('@mantine/hooks');
    return { useRepeat: (callback, period) => useInterval(callback, period, { autoInvoke: true }) };
  },
  'an empty effect': async () => ({ useRepeat: () => useEffect(() => {}, []), ticks: false }),
};

/**
 * A tree of components that each hold a repeat and draw nothing, with a count of each one's renders and calls.
 * @param {{ contender: string, count: number }} job
 */
export async function loadRepeaters({ contender, count }) {
  const { useRepeat, Wrapper = Parent, ticks = true } = await contenders[contender]();
  const renders = new Uint32Array(count);
  const calls = new Uint32Array(count);

  function Repeater({ index, period }) {
    renders[index]++;
    useRepeat(() => void calls[index]++, period);
    return null;
  }

  const tree = (period) => (
    <Wrapper>
      {Array.from({ length: count }, (_, index) => (
        <Repeater key={index} index={index} period={period} />
      ))}
    </Wrapper>
  );
  return { tree, renders, calls, ticks };
}
