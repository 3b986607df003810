import { expect, test } from 'vitest';
import { loadBundle } from './bundle.ts';

const count = Number(process.env.SOAK_COUNT ?? 1_000_000);
const seed = Number(process.env.SOAK_SEED ?? Date.now() % 2 ** 31);

test(`${count} random programs do the same on the library and on the model (SOAK_SEED=${seed})`, async () => {
  expect(count, 'SOAK_COUNT').toBeGreaterThan(0);
  expect(seed, 'SOAK_SEED').toSatisfy(Number.isInteger);
  const { checkPrograms } = await loadBundle();
  let agreed = 0;
  const onLog = () => {
    if (++agreed % 10_000 === 0) console.log(`${agreed} programs agree (SOAK_SEED=${seed})`);
  };
  await checkPrograms({ count, seed, onLog });
  expect(agreed).toBe(count);
});
