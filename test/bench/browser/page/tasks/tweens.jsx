import { TimerProvider, useTween } from 'tickloom';
import { assertWithin } from '../../../support/numbers.js';
import { show, until } from '../stage.js';

/** @type {(job: { count: number, windowMs: number }) => Promise<import('../main.js').Task>} */
export default async function tweens({ count, windowMs }) {
  const values = new Float64Array(count);

  function Mover({ index, target }) {
    useTween(target, { duration: windowMs, onUpdate: (value) => void (values[index] = value) });
    return null;
  }

  const tree = (target) => (
    <TimerProvider>
      {Array.from({ length: count }, (_, index) => (
        <Mover key={index} index={index} target={target} />
      ))}
    </TimerProvider>
  );

  return {
    warmUp: () => show(tree(0)),
    async run() {
      await show(tree(1));
      const { commits } = window;
      await until('every tween has arrived', () => values.every((value) => value === 1));
      return { units: 1, commits: window.commits - commits };
    },
    verify: async () => assertWithin('commits seen while mounting', window.commits, 2, Infinity),
  };
}
