import type { Page } from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { setUpChromium } from '../support/tabs.ts';
import { type Engine, ENGINES, setUpSite } from './site.ts';

/** In the page: see games/probe.js. */
declare const probe: any;

interface Frame {
  events: string[];
  delta: number;
  now: number;
  hostTime: number;
}

const PACKAGES = { 'react-three-fiber': '@react-three/fiber', Phaser: 'phaser', PixiJS: 'pixi.js' };
const HIDDEN_MS = 1500;

const site = setUpSite();
const openTab = setUpChromium(['--use-angle=swiftshader', '--enable-unsafe-swiftshader']);

const nextFrames = (page: Page, count = 5): Promise<Frame[]> => page.evaluate((n) => probe.nextFrames(n), count);

async function play(engine: Engine): Promise<Page> {
  const { page, complaints } = await openTab(site.urlOf(engine));
  // The engines and the software renderer warn about themselves.
  const faults = () => complaints.filter((text) => !/GL Driver Message|THREE\.Clock/.test(text));
  onTestFinished(() => expect(faults()).toEqual([]));
  await expect
    .poll(async () => faults()[0] ?? (await page.evaluate('Boolean(globalThis.probe?.restart && probe.scope)')))
    .not.toBe(false);
  expect(faults()).toEqual([]);
  await nextFrames(page, 2);
  return page;
}

async function hide(page: Page): Promise<void> {
  await openTab('about:blank');
  await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
}

async function requestersOf(page: Page, engine: Engine): Promise<Set<string | undefined>> {
  const lines: number[] = await page.evaluate(() => [...probe.requesters]);
  return new Set(lines.map((line) => site.packageAt(engine, line)));
}

/** Checks the next frames: the order in each, and that the level's time moves by the engine's delta at this speed. */
async function expectRunning(page: Page, { level = 1, speed = 1 } = {}): Promise<void> {
  const frames = await nextFrames(page);
  const timer = `timer ${level}`;
  const rest = [`everyFrame ${level}`, 'update', 'draw'];
  frames.slice(1).forEach(({ events, delta, now }, index) => {
    expect(now - frames[index]!.now).toBeCloseTo(delta * speed, 2);
    // The timer's period is 1 ms, which a very short frame may not reach.
    const isDue = delta * speed > 1 || events.includes(timer);
    expect(events).toEqual(isDue ? [timer, ...rest] : rest);
  });
  expect(frames.flatMap(({ events }) => events)).toContain(timer);
}

async function expectStill(page: Page, now: number): Promise<void> {
  const frames = await nextFrames(page);
  expect(frames.map((frame) => frame.now)).toEqual(frames.map(() => now));
  expect(frames.flatMap(({ events }) => events).filter((event) => /timer|everyFrame/.test(event))).toEqual([]);
}

describe.each(ENGINES)('%s', (engine) => {
  test('a frame runs timers, everyFrame, the update and the drawing, and only the engine requests it', async () => {
    const page = await play(engine);
    await expectRunning(page);
    expect(await requestersOf(page, engine)).toEqual(new Set([PACKAGES[engine]]));

    // A scheduler on the frame clock shows that the library's requests would be seen.
    await page.evaluate(() => probe.createScheduler().waitFrames(1));
    expect(await requestersOf(page, engine)).toContain('tickloom');
  });

  test('a pause holds the level, in a hidden tab too, and the order is the same afterwards', async () => {
    const page = await play(engine);
    const pausedAt = await page.evaluate(() => (probe.pause(), probe.scope.now));
    await expectStill(page, pausedAt);
    await hide(page);
    await page.evaluate(() => probe.scope.scope({ independent: true }).wait(200));
    await page.bringToFront();
    await expectStill(page, pausedAt);
    await page.evaluate(() => probe.resume());
    await expectRunning(page);
  });

  test('slow motion scales the level, and not dates or real time', async () => {
    const page = await play(engine);
    await page.evaluate(() => probe.setSpeed(0.25));
    await expectRunning(page, { speed: 0.25 });

    const waited = await page.evaluate(() => {
      probe.setSpeed(0);
      const start = Date.now();
      const waits = [probe.scope.wait({ until: start + 300 }), probe.scope.scope({ realTime: true }).wait(300)];
      return Promise.all(waits.map((wait) => wait.then(() => Date.now() - start)));
    });
    // `Date.now()` counts whole milliseconds.
    expect(Math.min(...waited)).toBeGreaterThanOrEqual(299);

    await page.evaluate(() => probe.setSpeed(1));
    await expectRunning(page);
  });

  test('in a hidden tab timers run, a scope can stand still, and the time counts once', async () => {
    const page = await play(engine);
    const seen = await page.evaluateHandle((delay) => {
      const shy = probe.scope.scope({ whenHidden: 'pause' });
      const seen: any = { shy, log: [] };
      const onHidden = () => {
        const start = performance.now();
        seen.shyAt = shy.now;
        shy.timeout(() => seen.log.push({ timer: 'shy', hidden: document.hidden }), 50);
        for (const ms of [delay, 100]) {
          const note = () =>
            seen.log.push({ timer: ms, hidden: document.hidden, early: performance.now() - start < ms - 1 });
          probe.scope.timeout(note, ms);
        }
      };
      const onShown = () => {
        seen.shown = { index: probe.frames.length, now: probe.scope.now, hostTime: performance.now() };
      };
      document.addEventListener('visibilitychange', () => (document.hidden ? onHidden() : onShown()));
      return seen;
    }, HIDDEN_MS);
    const log = () => seen.evaluate(({ log }) => log);

    await hide(page);
    await expect.poll(log).toEqual([100, HIDDEN_MS].map((timer) => ({ timer, hidden: true, early: false })));
    expect(await seen.evaluate(({ shy, shyAt }) => shy.now - shyAt)).toBe(0);

    await page.bringToFront();
    await expect.poll(async () => (await log()).slice(2)).toEqual([{ timer: 'shy', hidden: false }]);
    const shown = await seen.evaluate(({ shown }) => shown);
    const [before, after]: Frame[] = await page.evaluate((at) => probe.frames.slice(at - 1, at + 1), shown.index);
    const away = shown.now - before!.now;
    expect(away).toBeGreaterThanOrEqual(HIDDEN_MS);
    expect(away).toBeLessThanOrEqual(shown.hostTime - before!.hostTime + 1);
    expect(after!.now - shown.now).toBeCloseTo(Math.max(0, after!.delta - away), 2);

    await expectRunning(page);
    expect(await requestersOf(page, engine)).toEqual(new Set([PACKAGES[engine]]));
  });

  test('a restart ends the old level’s timers and waits, and runs the new level’s once', async () => {
    const page = await play(engine);
    for (const level of [2, 3]) {
      const wasDue = await page.evaluate(() => {
        const wait = probe.scope.wait('1h');
        probe.restart();
        return wait;
      });
      expect(wasDue).toBe(false);
      await expect.poll(() => page.evaluate(() => probe.scopes.length)).toBe(level);
      await nextFrames(page, 2);
      await expectRunning(page, { level });
    }
    await expectStill(page, await page.evaluate(() => (probe.pause(), probe.scope.now)));
  });
});

test('a Phaser scene’s scope sleeps and wakes with it, and ends when it is removed', async () => {
  const page = await play('Phaser');
  await expectStill(page, await page.evaluate(() => (probe.game.scene.sleep('level'), probe.scope.now)));
  await page.evaluate(() => void probe.game.scene.wake('level'));
  await expectRunning(page);
  expect(await page.evaluate(() => (probe.game.scene.remove('level'), probe.scope.size))).toBe(0);
});
