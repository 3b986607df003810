import { assertWithin, seededIntegers } from '../../../support/numbers.js';
import { BUTTONS } from '../hud/look.jsx';
import { container, countFrames, show, sleep, until } from '../stage.js';

const contenders = {
  tickloom: async () => (await import('../hud/tickloom.jsx')).Hud,
  'React state': async () => (await import('../hud/baselines.jsx')).ByState,
  'One loop with refs': async () => (await import('../hud/baselines.jsx')).ByRefs,
};

const readTiles = () =>
  [...container.children].map((tile) => [
    tile.querySelector('[data-part=shade], [data-part=fill], [data-part=shape]').getAttribute('style'),
    tile.textContent,
  ]);

/**
 * @type {(job: { contender: string, shape: 'tiles' | 'bars', count: number, windowMs: number }) =>
 *   Promise<import('../main.js').Task>}
 */
export default async function hud({ contender, shape, count, windowMs }) {
  const Hud = await contenders[contender]();
  let before;
  return {
    async warmUp() {
      await show(<Hud buffs={[...seededIntegers(count, 4000, 30_000)]} shape={shape} />);
      await sleep(windowMs / 2);
      before = readTiles();
    },
    run: () => countFrames(windowMs),
    async verify() {
      assertWithin('tiles', before.length, BUTTONS + count);
      await until('every shape and time has moved', () =>
        readTiles().every((parts, tile) => parts.every((part, index) => part !== before[tile][index])),
      );
    },
  };
}
