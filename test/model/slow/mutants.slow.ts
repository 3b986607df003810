import type { Plugin } from 'vite';
import { expect, test } from 'vitest';
import { loadBundle } from './bundle.ts';
import { type Mutant, MUTANTS } from './mutants.ts';

const PROGRAMS = { count: 6000, seed: 1, shrink: false };

function loadMutant({ from, to }: Mutant) {
  let places = 0;
  const plugin: Plugin = {
    name: 'mutant',
    enforce: 'pre',
    transform(code, id) {
      if (!id.includes('/src/core/')) return;
      const parts = code.split(from);
      places += parts.length - 1;
      return parts.join(to);
    },
    buildEnd() {
      if (places !== 1) this.error(`This mutant no longer applies: src/core has "${from}" ${places} times, not once.`);
    },
  };
  return loadBundle([plugin]);
}

test('the library passes when nothing is broken', async () => {
  const { checkPrograms } = await loadBundle();
  await expect(checkPrograms(PROGRAMS)).resolves.toBeUndefined();
});

test.each(MUTANTS.map((mutant) => [mutant.fault, mutant] as const))('the model notices when %s', async (_, mutant) => {
  const { checkPrograms } = await loadMutant(mutant);
  // Only a difference counts. A mutant that merely crashes proves nothing about the model.
  const failure = await checkPrograms(PROGRAMS).then(
    () => 'The mutant survived.',
    (error: Error) => String(error.cause),
  );
  expect(failure).toContain('The library and the model differ.');
});
