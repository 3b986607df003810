import { beforeAll, expect, test } from 'vitest';
import { pasteReadmeExample, sharedApp } from './create-app.ts';
import { run } from './run.ts';

let app: string;
beforeAll(async () => {
  app = await sharedApp('jest');
  await pasteReadmeExample(`${app}/resend.tsx`);
});

const jest = async (...options: string[]) =>
  JSON.parse(await run(app, ['npx', '--no', '--', 'jest', '--json', '--runInBand', '--env=jsdom', ...options]));

test('an app passes its own tests by babel-jest, with createTestClock and with Jest’s fake timers', async () => {
  expect(await jest('timers.test.js')).toMatchObject({ numPassedTests: 14, numTotalTests: 14 });
});

test('an app passes its own tests by ts-jest, which checks their types, with every entry point', async () => {
  expect(await jest('--preset=ts-jest', 'typed.test.tsx')).toMatchObject({ numPassedTests: 3, numTotalTests: 3 });
});
