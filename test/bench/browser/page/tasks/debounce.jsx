import { useEffect } from 'react';
import { assertWithin } from '../../../support/numbers.js';
import { show, until } from '../stage.js';

const PACKAGES = { tickloom: () => import('tickloom'), 'use-debounce': () => import('use-debounce') };

/** @type {(job: { contender: string, calls: number }) => Promise<import('../main.js').Task>} */
export default async function debounce({ contender, calls }) {
  const { useDebouncedCallback } = await PACKAGES[contender]();
  const delivered = [];
  const held = {};

  function Field() {
    const debounced = useDebouncedCallback((value) => delivered.push(value), 1000);
    useEffect(() => void (held.debounced = debounced));
    return null;
  }

  async function run() {
    const { debounced } = held;
    for (let call = 1; call <= calls; call++) debounced(call);
    return { units: calls / 1e6 };
  }

  return {
    warmUp: () => show(<Field />).then(run),
    run,
    async verify() {
      await until('the last call has been delivered', () => !held.debounced.isPending());
      assertWithin('the last value delivered', delivered.at(-1), calls);
    },
  };
}
