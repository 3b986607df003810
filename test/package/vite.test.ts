import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { startServer } from '../support/servers.ts';
import { setUpChromium, textOf } from '../support/tabs.ts';
import { createApp, pasteExamples, sharedApp } from './create-app.ts';
import { run, userEnvironment } from './run.ts';

const openTab = setUpChromium();
const VITE = 'node_modules/vite/bin/vite.js';

async function createViteApp(source?: string): Promise<string> {
  const app = await (source ? createApp('vite', source) : sharedApp('vite'));
  await pasteExamples(join(app, 'src'));
  return app;
}

async function expectToWork(app: string, command: 'dev' | 'preview'): Promise<void> {
  if (command === 'preview') await run(app, ['node', VITE, 'build']);
  const argumentsFor = (port: number) => [VITE, command, '--host=127.0.0.1', `--port=${port}`, '--strictPort'];
  const server = await startServer('node', argumentsFor, { cwd: app, env: userEnvironment });
  onTestFinished(server.stop);
  const { page, complaints } = await openTab(server.url);

  await expect.poll(() => textOf(page, 'output')).toBe('49');
  await expect.poll(() => textOf(page, 'button')).toMatch(/^Resend in (2[0-8]|1?\d) s$/);
  expect(await page.$eval('#root', (root) => root.getAttribute('data-first-text'))).toBe('Resend in 30 s' + '0:10');
  expect(await page.$eval('.tickloom-ring', (ring) => ring.clientWidth)).toBe(48);
  await expect.poll(() => textOf(page, '.tickloom-ring')).toBe('Late');
  expect(complaints).toEqual([]);
}

describe('a Vite app with the tarball', () => {
  let app: string;
  beforeAll(async () => {
    app = await createViteApp();
  });

  test.each(['preview', 'dev'] as const)('runs the README’s example, a widget and a worker in `vite %s`', (command) =>
    expectToWork(app, command),
  );

  test.each([
    ['bundler', 'esnext'],
    ['nodenext', 'nodenext'],
  ])('compiles strictly, without skipLibCheck, under the %s resolution', async (resolution, module) => {
    const options = ['--moduleResolution', resolution, '--module', module, '--listFiles'];
    const files = await run(app, ['npx', '--no', '--', 'tsc', ...options]);
    for (const entry of ['', 'core/', 'worker/', 'testing/'])
      expect(files).toContain(`tickloom/dist/${entry}index.d.ts`);
  });

  test('passes its own tests, with createTestClock and with Vitest’s fake timers', async () => {
    expect(await run(app, ['npm', 'test'])).toMatch(/Tests +15 passed \(15\)/);
  });

  describe('bundles', () => {
    const PARTS = {
      startRoutine: 'core/kinds/routine.',
      createMessageBus: 'core/patterns/message-bus.',
      createWorkerPool: 'core/pool/',
    };

    /** Which of `PARTS` have code in the bundle of an app that uses `names`. */
    async function partsBundledFor(names: string[]): Promise<string[]> {
      await writeFile(join(app, 'entry.js'), `import { ${names} } from 'tickloom';\nconsole.log(${names});`);
      await run(app, ['node', VITE, 'build', '--config', 'vite.entry.config.js']);
      const map = (await readdir(join(app, 'dist/assets'))).find((file) => file.endsWith('.map'))!;
      const { sources } = JSON.parse(await readFile(join(app, 'dist/assets', map), 'utf8')) as { sources: string[] };
      return Object.entries(PARTS).flatMap(([name, path]) => (sources.some((file) => file.includes(path)) ? name : []));
    }

    test('no routines, messages or pool, though it imports everything else', async () => {
      const script = "console.log(Object.keys(await import('tickloom')).join())";
      const exported = (await run(app, ['node', '--input-type=module', '--eval', script])).trim().split(',');
      const others = exported.filter((name) => !/Routine|Message|Worker/.test(name));
      expect(others).toEqual(expect.arrayContaining(['TimerProvider', 'useTimeout', 'TimerInspector']));
      expect(await partsBundledFor(others)).toEqual([]);
    });

    test.each(Object.keys(PARTS))('%s alone of the three, when it imports that', async (name) => {
      expect(await partsBundledFor([name])).toEqual([name]);
    });
  });
});

test('an install from a git URL builds the package, and runs the README’s example', async () => {
  await expectToWork(await createViteApp(`git+${pathToFileURL(inject('packed').repository)}`), 'preview');
});
