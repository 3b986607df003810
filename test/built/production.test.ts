import { build } from 'esbuild';
import { expect, test, vi } from 'vitest';

/** The library, or these names of it, as an app's bundler gives it. */
async function bundle(mode: string, names = '*', entry = 'index'): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from './dist/${entry}.js';`, resolveDir: '.' },
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['react'],
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0]!.text;
}

test.each(['isMock', 'clearInterval', 'it has no option', 'months and years', 'an AbortSignal', 'a duration like'])(
  'only a development bundle has "%s"',
  async (text) => {
    expect([(await bundle('development')).includes(text), (await bundle('production')).includes(text)]).toEqual([
      true,
      false,
    ]);
  },
);

test('in production an error names the function, the argument and the value, and the call changes nothing', async () => {
  const code = await bundle('production', '*', 'core/index');
  const core = await import(/* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
  const warn = vi.spyOn(console, 'warn');
  const clock = core.createManualClock();
  const scheduler = core.createScheduler({ clock, unknown: true });
  const timer = scheduler.repeat(() => {}, 100);
  const cooldown = core.createCooldown(scheduler, 100);
  clock.advance(30);
  expect(() => timer.restart('5x')).toThrow(new TypeError('restart: delay must be valid, got "5x"'));
  expect(() => timer.replace({ delay: 5, times: 0 })).toThrow(new RangeError('replace: times must be valid, got 0'));
  expect(() => scheduler.timeout(() => {}, { until: '03/04/2027' })).toThrow(
    'timeout: delay.until must be valid, got "03/04/2027"',
  );
  expect(() => cooldown.trigger({ cost: -1 })).toThrow('trigger: cost must be valid, got -1');
  expect(() => (scheduler.timeScale = NaN)).toThrow('scheduler: timeScale must be valid, got NaN');
  expect([timer.remaining, cooldown.charges, scheduler.size, scheduler.timeScale, warn.mock.calls]).toEqual([
    70,
    1,
    1,
    1,
    [],
  ]);
});
