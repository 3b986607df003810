import { expect, test } from 'vitest';
import { createApp, pasteReadmeExample } from './create-app.ts';
import { run } from './run.ts';

test('an app passes its own tests, with createTestClock and with Jest’s fake timers', async () => {
  const app = await createApp('jest');
  await pasteReadmeExample(`${app}/resend.tsx`);
  const report = JSON.parse(await run(app, ['npx', '--no', '--', 'jest', '--json']));
  expect(report).toMatchObject({ numPassedTests: 5, numTotalTests: 5 });
});
