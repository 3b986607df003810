import { build } from 'esbuild';
import { expect, test } from 'vitest';

/** The library's files that an app gets if it imports these names. */
async function bundledBy(names: string): Promise<string[]> {
  const { metafile } = await build({
    stdin: { contents: `export { ${names} } from './dist/index.js';`, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    external: ['react'],
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  const { inputs } = Object.values(metafile.outputs)[0]!;
  return Object.keys(inputs).filter((file) => inputs[file]!.bytesInOutput > 0);
}

test.each([
  ['useTween', /tween|ease/],
  ['useBuff', /buff/],
  ['useFixedStep', /fixed-step/],
  ['createEngineClock', /engine-clock/],
  ['useCooldowns', /cooldown/],
  ['useScopeAnimations', /animation/],
  ['CooldownButton', /button/],
  ['usePersistedTimer', /persist|save/],
  ['useEveryFrame', /update-phase/],
  ['useFrameTimer', /frame-line/],
])('an app bundles the code of %s only if it imports that', async (name, ownFiles) => {
  const hasIt = async (names: string) => (await bundledBy(names)).some((file) => ownFiles.test(file));
  const basics = 'TimerProvider, useTimeout, useRepeat, useTimerState';
  expect([await hasIt(basics), await hasIt(`${basics}, ${name}`)]).toEqual([false, true]);
});
