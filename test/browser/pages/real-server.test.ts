import type { ServerResponse } from 'node:http';
import { expect, test } from 'vitest';
import { startApi } from '../../support/api-server.ts';
import { setUpChromium, textOf } from '../../support/tabs.ts';
import { logOf, setUpSite } from './site.ts';

const origins = setUpSite({ production: true });
const openTab = setUpChromium();

const SLOW_MS = 600;
const slow = (response: ServerResponse, body = '') => void setTimeout(() => response.end(body), SLOW_MS);
const failing = (response: ServerResponse) => void response.writeHead(503).end();
const silent = () => {};

test('an edit gets through to a server that is slow, then fails, and then is silent', async () => {
  const texts: string[] = [];
  const server = await startApi((response, number) => {
    texts.push(response.req.url!);
    [slow, failing, silent, slow][number - 1]!(response);
  });
  const { page } = await openTab(`${origins[0]}?app=editor&wait=0&server=${server}`);
  await page.type('input', 'a');
  await expect.poll(() => texts).toEqual(['/a']);
  await page.type('input', 'b');
  await expect.poll(() => texts.length).toBe(4);
  await expect.poll(() => textOf(page, 'output')).toBe('saved');
  expect(texts).toEqual(['/a', '/ab', '/ab', '/ab']);
});

test('an edit that is made just before the tab closes arrives', async () => {
  const texts: string[] = [];
  const server = await startApi((response) => (texts.push(response.req.url!), slow(response)));
  const { page } = await openTab(`${origins[0]}?app=editor&wait=600000&server=${server}`);
  await page.type('input', 'last');
  await page.close();
  await expect.poll(() => texts).toEqual(['/last']);
});

test("a deadline on a device that is an hour fast ends by the server's clock, within the round trip", async () => {
  const serverNow = () => Date.now() - 3_600_000;
  let [asked, closedAt, roundTrip] = [0, 0, 0];
  const server = await startApi((response) => {
    if (response.req.url === '/closed') return void ((closedAt = serverNow()), response.end());
    if (++asked === 1) return failing(response);
    // All of the delay comes before the server reads its clock, which is the worst case for ending early.
    setTimeout(() => response.end(`${serverNow()}`), (roundTrip = SLOW_MS));
  });
  const until = serverNow() + 5000;
  await openTab(`${origins[0]}?app=exam&until=${until}&server=${server}`);
  await expect.poll(() => closedAt).toBeGreaterThan(0);
  expect([asked, closedAt >= until - roundTrip, closedAt < until + 60_000]).toEqual([2, true, true]);
});

test("a script's clicks and keys keep no session alive, and it is still over after a reload", async () => {
  const { page } = await openTab(`${origins[0]}?app=guard&name=scripted`);
  await page.waitForSelector('input');
  await page.evaluate(() =>
    setInterval(() => (document.querySelector('input')!.click(), dispatchEvent(new KeyboardEvent('keydown'))), 100),
  );
  await expect.poll(() => logOf(page)).toEqual(['signed out']);
  await page.reload();
  await page.click('input');
  await expect.poll(() => logOf(page)).toEqual(['signed out']);
  expect(await textOf(page, 'output')).toBe('idle');
});
