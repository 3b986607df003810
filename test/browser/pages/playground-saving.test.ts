import { expect, test } from 'vitest';
import { choose, duplicate, pause, reload, secondsLeft, setUpPlayground, type Tab } from './playground-tabs.ts';

// These do what a hint invites and a story's own test cannot: reload the page, or open it in a second tab.

const { open } = setUpPlayground();

const press = ({ story }: Tab, name: string) => story.getByRole('button', { name, exact: true }).click();
const textOf = ({ story }: Tab, selector: string) => story.textContent(`#storybook-root ${selector}`);
const untilShown = (tab: Tab, selector: string, text: string) => expect.poll(() => textOf(tab, selector)).toBe(text);

/** Lets the timer run for a while first, so that one which starts again after the reload shows more time. */
async function reloadWhileCounting(tab: Tab): Promise<Tab> {
  const atFirst = await secondsLeft(tab);
  await expect.poll(() => secondsLeft(tab)).toBeLessThan(atFirst - 2);
  const before = await secondsLeft(tab);
  const reloaded = await reload(tab);
  // Each of these samples disables a button until its timer is restored.
  await reloaded.story.waitForSelector('#storybook-root button:disabled', { state: 'detached' });
  expect(await secondsLeft(reloaded)).toBeLessThanOrEqual(before);
  return reloaded;
}

test('the chest’s wait goes on after a reload, and a second tab can end it', async () => {
  const opened = await open('hooks-saving-usepersistedtimer--live&args=refill:1h');
  await press(opened, 'Open the chest');
  const first = await reloadWhileCounting(opened);
  const second = await duplicate(first);
  expect(await secondsLeft(second)).toBeLessThan(3600 - 2);
  await press(second, 'Refill now');
  await untilShown(first, '.tickloom-ring', 'Full');
});

test('neither a second tab nor a reload gets round the resend button', async () => {
  const first = await open('examples-resend-button--live');
  const second = await duplicate(first);
  await press(first, 'Send a code');
  await expect.poll(() => textOf(second, 'button')).toMatch(/^Resend in/);
  await second.page.close();
  const reloaded = await reloadWhileCounting(first);
  expect(await textOf(reloaded, 'button')).toMatch(/^Resend in/);
});

test('the pomodoro keeps its phase through a reload, and is shared with a second tab', async () => {
  const opened = await open('examples-pomodoro--live');
  await press(opened, 'Start');
  await press(opened, 'Skip');
  await untilShown(opened, 'h2', 'Short break');
  const first = await reloadWhileCounting(opened);
  await untilShown(first, 'h2', 'Short break');

  const second = await duplicate(first);
  await untilShown(second, 'h2', 'Short break');
  await press(second, 'Skip');
  await untilShown(first, 'h2', 'Work again');
  const rings = async () => (await Promise.all([first, second].map((tab) => textOf(tab, '[role="status"]')))).sort();
  await expect.poll(rings).toEqual(['It has not rung here.', 'Rang here for: Short break']);
});

test('the idle game pays for a closed tab, and is played in one tab at a time', async () => {
  const earned = async (tab: Tab) => parseInt((await textOf(tab, 'h2'))!) - 30;
  const secondsSince = (time: number) => (Date.now() - time) / 1000;
  const beforeStart = Date.now();
  const opened = await open('examples-idle-game--live');
  await expect.poll(() => earned(opened)).toBeGreaterThan(0);
  const afterFirstPay = Date.now();

  const address = opened.page.url();
  await opened.page.goto('about:blank');
  await opened.page.waitForTimeout(5000);
  const first = await reload(opened, address);
  await expect.poll(() => textOf(first, '[role="status"]')).toMatch(/^While you were away/);
  const second = await duplicate(first);
  await untilShown(first, 'h2', 'Playing in another tab');
  await press(first, 'Play here');
  await untilShown(second, 'h2', 'Playing in another tab');
  // Time that went unpaid would keep it behind for good.
  await expect.poll(async () => (await earned(first)) > secondsSince(afterFirstPay)).toBe(true);
  expect(await earned(first)).toBeLessThanOrEqual(secondsSince(beforeStart));
});

test('staying signed in in one tab keeps the other signed in too', async () => {
  const first = await open('hooks-everyday-usesessiontimeout--live&args=after:1h;warnBefore:3595s');
  await press(first, 'Sign in');
  const second = await duplicate(first);
  for (const tab of [first, second]) await untilShown(tab, 'output', 'Still there?');
  // The warning is soon back, so the log is asked, which keeps each status.
  const timesActive = () => first.story.locator('.log li', { hasText: 'is "active"' }).count();
  const before = await timesActive();
  await press(second, 'Stay signed in');
  await expect.poll(timesActive).toBeGreaterThan(before);
});

test('a fight that is saved in one tab can be loaded in another that was already open', async () => {
  const first = await open('examples-arena--play');
  const second = await duplicate(first);
  expect(await second.story.getByRole('button', { name: 'Load' }).isDisabled()).toBe(true);
  await press(first, 'Fight');
  await first.story.waitForSelector('.arena-fight:not([inert])');
  // Given time, the boss would repair itself, in either tab.
  await choose(first, /^Speed of time/, '0.1×');
  await pause(second);
  await press(first, 'Bolt');
  await untilShown(first, '.arena-boss-health > :nth-child(2)', '2960');
  await first.page.keyboard.press('p');
  await press(first, 'Save');
  await press(second, 'Load');
  await untilShown(second, '.arena-boss-health > :nth-child(2)', '2960');
});
