import { expect, test } from 'vitest';
import { setUpChromium } from '../../support/tabs.ts';
import { logOf, setUpSite, untilVisibility } from './site.ts';

const origins = setUpSite();
// Chromium holds a hidden tab's chained timeouts to one a minute, after a grace period that is usually minutes long.
const openTab = setUpChromium(['--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/2']);

test('a hidden tab goes on waking each second, while a plain chain of timeouts is held to one a minute', async () => {
  const { page } = await openTab(origins[0]!);
  await openTab('about:blank');
  await untilVisibility(page, 'hidden');
  await page.evaluate(() => {
    let links = 0;
    const chain = () => setTimeout(() => (links++, chain()), 1000);
    chain();
    const repeat = scheduler.repeat(() => {}, '1s', { mode: 'gap', times: 14, onDone: () => log.push(links) });
    return repeat.status;
  });
  await expect.poll(() => logOf(page), { timeout: 50_000 }).toHaveLength(1);
  // Were the chain not throttled, it would have as many links as the repeat had calls.
  expect((await logOf(page))[0]).toBeLessThan(10);
});
