import { expect, test } from 'vitest';
import { setUpChromium } from '../../support/tabs.ts';
import { setUpSite } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();

test('a sleeping canvas follows the pixel ratio, keeps its size on the page, and has sharp edges', async () => {
  const { page } = await openTab(`${origins[0]}?app=canvas`);
  await page.waitForSelector('canvas');
  const measure = () =>
    page.$eval('canvas', (canvas) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const alphas = data.filter((_, index) => index % 4 === 3 && data[index]! > 0);
      return { cssWidth: canvas.offsetWidth, width: canvas.width, pixels: alphas.length, alphas: [...new Set(alphas)] };
    });
  for (const ratio of [1, 1.5, 3, 2]) {
    // As a zoom does, this changes the viewport's size too.
    await page.setViewport({ width: 1200 / ratio, height: 600, deviceScaleFactor: ratio });
    await expect.poll(measure).toEqual({ cssWidth: 100, width: 100 * ratio, pixels: 600 * ratio ** 2, alphas: [255] });
  }
});
