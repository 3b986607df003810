import { screen } from '@testing-library/react';
import type { TestClock } from 'tickloom/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { type FightState, OPENING } from '../../stories/examples/arena/rules.ts';
import { bossHealth, button, choose, GET_READY, menuTitle, press, SAVE_KEY, startFight } from './support/arena.tsx';

interface StoredFight {
  state: FightState;
  timers: { timers: { name: string; saved: { status: string } }[] };
}

const storedFight = (): StoredFight => JSON.parse(localStorage.getItem(SAVE_KEY)!);
const runningTimers = () => storedFight().timers.timers.filter(({ saved }) => saved.status === 'running');

/** Presses the keys, and lets the milliseconds pass, in order. */
async function perform(clock: TestClock, script: (string | number)[]): Promise<void> {
  for (const step of script) await (typeof step === 'string' ? press(step) : clock.advance(step));
}

/** All that the fight shows as text or as a state, and how far each of its bars and rings has come. */
function picture(): string[] {
  const parts = document.querySelectorAll<HTMLElement>('.arena-screen [aria-label]');
  return [...parts].map(({ ariaLabel, ariaValueNow, ariaPressed, ariaDisabled, dataset, textContent }) =>
    [ariaLabel, ariaValueNow, ariaPressed, ariaDisabled, dataset.charges, textContent].join(' '),
  );
}

/** The state and each running timer, to the millisecond. It leaves the stored fight as it was. */
function exactState(): unknown {
  const stored = localStorage.getItem(SAVE_KEY)!;
  button('Save').click();
  const exact = JSON.stringify([storedFight().state, runningTimers()]);
  localStorage.setItem(SAVE_KEY, stored);
  return JSON.parse(exact, (key, value) => {
    if (key !== 'savedAt') return typeof value === 'number' ? Math.round(value) : value;
  });
}

/** Picks a choice of the pause menu, plays on for a few frames, and pauses. Gives each frame, and how it ended. */
async function playOn(clock: TestClock, choice: 'Resume' | 'Load'): Promise<unknown[]> {
  button(choice).click();
  await clock.step(0);
  await clock.step(GET_READY);
  const seen = [];
  for (const move of [0, 130, 420, 'q', 700, 650, 'w', 1300]) {
    await (typeof move === 'string' ? press(move) : clock.step(move));
    seen.push(picture());
  }
  await press('p');
  return [...seen, exactState()];
}

test.each([
  { moment: 'in the middle of a cast', before: ['e', 900, 'p'], running: ['cast', 'Global', 'Meteor'] },
  { moment: 'in a hasted cast that outlasts the haste', before: ['s', 5700, 'e', 100, 'p'], running: ['cast'] },
  { moment: 'with a spell queued', before: ['q', 600, 'wp'], running: ['Global', 'Bolt'] },
  { moment: 'with Nova let go in the pause', before: ['{r>}', 600, 'p{/r}'], running: ['charge', 'release'] },
  { moment: 'with Nova still held', before: ['{r>}', 600, 'p'], after: ['{/r}'], running: ['charge', 'release'] },
  { moment: 'in a hit-stop', before: ['e', 1650, 'p'], running: ['Meteor'] },
  { moment: 'under every buff', before: ['sw', 1600, 'wd', 350, 'p'], running: ['burning', 'hasted', 'slowed'] },
  { moment: 'as the boss winds up', before: [2700, 'p'], running: ['windUp'] },
  { moment: 'as a slowed boss repairs', before: [8600, 'd', 300, 'p'], running: ['repair', 'windUp', 'slowed'] },
])('Resume and Load lead to the same fight, from a save $moment', async ({ before, after = [], running }) => {
  const clock = await startFight();
  await perform(clock, before);
  button('Save').click();
  const saved = runningTimers();
  await perform(clock, after);

  const resumed = await playOn(clock, 'Resume');
  expect(await playOn(clock, 'Load')).toEqual(resumed);
  expect(saved.map(({ name }) => name)).toEqual(expect.arrayContaining(running));
});

test('the pause menu lets go of Nova, which lands with the charge that it had', async () => {
  const clock = await startFight();
  await perform(clock, ['{r>}', 600, 'pp']);
  await clock.advance(GET_READY);
  await clock.advance(0);
  const health = bossHealth();
  await press('{/r}');
  expect(health).toBe(3000 - 60);
});

test('Load takes the save that is stored now, which another tab may have written', async () => {
  await startFight();
  await press('p');
  await choose('Save');
  localStorage.setItem(SAVE_KEY, JSON.stringify({ ...storedFight(), state: { ...OPENING, bossHealth: 1234 } }));
  await choose('Load');
  expect(bossHealth()).toBe(1234);
});

test('a double click on the first Save saves, and moves no button', async () => {
  await startFight();
  await press('p');
  const places = () => ['Resume', 'Save', 'Load'].map((name) => button(name).getBoundingClientRect().toJSON());
  const before = places();
  await userEvent.dblClick(button('Save'));
  expect([menuTitle(), screen.getByText('Saved.').role, places()]).toEqual(['Paused', 'status', before]);
});

test('a save that the browser refuses is reported, and leaves nothing to load', async () => {
  await startFight();
  const setItem = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  onTestFinished(() => setItem.mockRestore());
  await press('p');
  await choose('Save');
  expect([screen.getByText(/^Not saved/).role, button('Load').ariaDisabled]).toEqual(['status', 'true']);
});

test('a save with damaged timers is refused', async () => {
  localStorage.setItem(SAVE_KEY, JSON.stringify({ state: OPENING, timers: 'damaged' }));
  await startFight();
  await press('p');
  await choose('Load');
  await expect.poll(menuTitle).toBe('Not loaded');
});
