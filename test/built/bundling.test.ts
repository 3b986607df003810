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
  ['TimerCanvas', /canvas/],
  ['usePersistedTimer', /persist|save/],
  ['useDebouncedCallback', /debounce|pace/],
  ['useThrottledValue', /throttle/],
  ['usePoll', /poll|page-events/],
  ['usePersistedGame', /game/],
  ['useAutosave', /autosave|lane/],
  ['useSessionTimeout', /session/],
  ['createServerTime', /server-time|backoff/],
  ['useIdle', /idle|activity/],
  ['useNow', /use-now|wall-store/],
  ['useTimeAgo', /time-ago|locale/],
  ['useDelayedFlag', /flag/],
  ['useSchedule', /schedule\./],
  ['parseDuration', /parse-duration/],
  ['useEveryFrame', /update-phase/],
  ['useFrameTimer', /frame-line/],
])('an app bundles the code of %s only if it imports that', async (name, ownFiles) => {
  const hasIt = async (names: string) => (await bundledBy(names)).some((file) => ownFiles.test(file));
  const basics = 'TimerProvider, useTimeout, useRepeat, useTimerState';
  expect([await hasIt(basics), await hasIt(`${basics}, ${name}`)]).toEqual([false, true]);
});

test('the other widgets bundle nothing of the canvas, and drawTimer nothing of React', async () => {
  const widgets = await bundledBy('TimerRing, TimerBar, TimerSweep, TimerText, BuffIcon, CooldownButton');
  expect(widgets.filter((file) => /canvas/.test(file))).toEqual([]);
  expect((await bundledBy('drawTimer')).filter((file) => /scene|lifecycle/.test(file))).toEqual([]);
});
