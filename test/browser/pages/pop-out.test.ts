import { expect, test } from 'vitest';
import { setUpChromium } from '../../support/tabs.ts';
import { setUpSite, untilVisibility } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();

test('a widget in a pop-out window goes on while its opener is hidden', async () => {
  const { page, complaints } = await openTab(`${origins[0]}?app=pop-out`);
  const target = await page.browser().waitForTarget((each) => each.opener() === page.target());
  const popOut = (await target.page())!;
  await popOut.waitForSelector('.tickloom-bar');
  await page.bringToFront();
  await openTab('about:blank');
  await untilVisibility(page, 'hidden');
  await untilVisibility(popOut, 'visible');

  const seen = await popOut.evaluateHandle(() => {
    const bar = document.querySelector('.tickloom-bar')!;
    const seen = { texts: new Set<unknown>(), values: new Set<unknown>(), pictures: new Set<unknown>() };
    new MutationObserver(() => {
      seen.texts.add(bar.textContent);
      seen.pictures.add(bar.querySelector('canvas')!.toDataURL());
      seen.values.add(bar.getAttribute('aria-valuenow'));
    }).observe(bar, { subtree: true, attributes: true, characterData: true });
    return seen;
  });
  // A period has 15 texts, of which the opener's own timeouts, at one a second, could show three.
  await expect
    .poll(() => seen.evaluate((seen) => Math.min(...Object.values(seen).map(({ size }) => size))))
    .toBeGreaterThan(12);
  expect([await page.evaluate(() => document.visibilityState), complaints]).toEqual(['hidden', []]);
});
