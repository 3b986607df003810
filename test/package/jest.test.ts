import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { pasteExamples, sharedApp } from './create-app.ts';
import { run } from './run.ts';

let app: string;
beforeAll(async () => {
  app = await sharedApp('jest');
  await pasteExamples(app);
});

const jest = async (...options: string[]) =>
  JSON.parse(await run(app, ['npx', '--no', '--', 'jest', '--json', '--runInBand', '--env=jsdom', ...options]));

test('an app passes its own tests by babel-jest, with createTestClock and with Jest’s fake timers', async () => {
  expect(await jest('timers.test.js')).toMatchObject({ numPassedTests: 14, numTotalTests: 14 });
});

test('an app passes its own tests by ts-jest, which checks their types, with every entry point', async () => {
  expect(await jest('--preset=ts-jest', 'typed.test.tsx')).toMatchObject({ numPassedTests: 3, numTotalTests: 3 });
});

test('the README’s example, which imports the stylesheet, passes once CSS is mapped as the manual says', async () => {
  const moduleNameMapper = JSON.stringify({ '\\.css$': '<rootDir>/empty.js' });
  await writeFile(join(app, 'empty.js'), '');
  const results = await jest(`--moduleNameMapper=${moduleNameMapper}`, 'readme.test.js');
  expect(results).toMatchObject({ numPassedTests: 1, numTotalTests: 1 });
});
