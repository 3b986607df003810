import { screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import {
  bossHealth,
  button,
  charges,
  choose,
  GET_READY,
  heroHealth,
  labelled,
  menuTitle,
  press,
  readySkills,
  showArena,
  startFight,
  timeLeft,
} from './support/arena.tsx';

const frame = () => new Promise(requestAnimationFrame);

test('a skill spends its charges one by one, and gets them back one by one', async () => {
  const clock = await startFight();
  const log = [charges('Bolt')];
  for (let presses = 0; presses < 5; presses++) {
    await press('q');
    log.push(charges('Bolt'));
    await clock.advance(800);
  }
  // Charges return at 2 s and 4 s. The fifth press, at 3.2 s, finds none.
  expect(log).toEqual([3, 2, 1, 0, 0, 0]);
  expect(bossHealth()).toBe(3000 - 4 * 40);

  const refills = [charges('Bolt')];
  for (let waits = 0; waits < 3; waits++) {
    await clock.advance('2s');
    refills.push(charges('Bolt'));
  }
  expect(refills).toEqual([1, 2, 3, 3]);
});

test('the global cooldown blocks every spell, and no other skill', async () => {
  const clock = await startFight();
  await press('q');
  expect(readySkills()).toEqual(['Nova', 'Jolt', 'Haste', 'Slow']);

  await clock.advance(300);
  await press('qwe');
  await clock.advance(400);
  expect([charges('Bolt'), charges('Ember'), labelled('Meteor cast')]).toEqual([2, 1, null]);

  await clock.advance(100);
  expect(readySkills()).toEqual(['Bolt', 'Ember', 'Meteor', 'Nova', 'Jolt', 'Haste', 'Slow']);
});

test('haste halves the global cooldown and the recharge, until it wears off', async () => {
  const clock = await startFight();
  const boltTimes = async () => {
    const times = { ready: 0, recharged: 0 };
    await press('q');
    for (; charges('Bolt') < 3 && times.recharged < 5000; times.recharged += 100) {
      if (!readySkills().includes('Bolt')) times.ready += 100;
      await clock.advance(100);
    }
    return times;
  };

  await press('s');
  expect(await boltTimes()).toEqual({ ready: 400, recharged: 1000 });
  expect(labelled('Hasted')).not.toBeNull();

  await clock.advance('5s');
  expect(labelled('Hasted')).toBeNull();
  expect(await boltTimes()).toEqual({ ready: 800, recharged: 2000 });
});

test('a pause stops the fight and its keys, while the menu’s own timers run', async () => {
  const clock = await startFight();
  await press('q');
  await clock.advance('1s');
  await press('p');
  await clock.advance('10s');
  await press('q{ArrowLeft}');

  expect([menuTitle(), labelled('Paused for')!.textContent]).toEqual(['Paused', '0:10']);
  expect([timeLeft(), charges('Bolt'), heroHealth(), bossHealth()]).toEqual(['0:59', 2, 5, 2960]);
  expect(labelled('Stand on spot 2')!.ariaPressed).toBe('true');

  await press('p');
  await clock.advance('2s');
  await clock.advance(900);
  expect([timeLeft(), charges('Bolt')]).toEqual(['0:59', 2]);
  await clock.advance(100);
  expect([timeLeft(), charges('Bolt')]).toEqual(['0:58', 3]);
});

test('moving interrupts a cast, and only a cast that lands costs its cooldown', async () => {
  const clock = await startFight();
  await press('e');
  await clock.advance('1s');
  await press('{ArrowLeft}');
  expect([labelled('Meteor cast'), charges('Meteor')]).toEqual([null, 1]);

  await press('e');
  await clock.advance(1500);
  expect(bossHealth()).toBe(3000);
  await clock.advance(100);
  expect([bossHealth(), charges('Meteor')]).toEqual([2820, 0]);
});

test('a burn ticks once a second, seven times', async () => {
  const clock = await startFight();
  await press('w');
  await clock.advance('3s');
  expect(bossHealth()).toBe(3000 - 3 * 8);
  await clock.advance('6s');
  expect([bossHealth(), labelled('Burning')]).toEqual([3000 - 7 * 8, null]);
});

test('slow motion holds back the boss, and not the hero', async () => {
  const clock = await startFight();
  await press('dq');
  await clock.advance('2s');
  expect(charges('Bolt')).toBe(3);

  // The first blow is due at 3.5 s, and four seconds at a quarter of the speed put it off by three.
  await clock.advance(4400);
  expect(heroHealth()).toBe(5);
  await clock.advance(100);
  expect(heroHealth()).toBe(4);
});

test('a spell pressed just too soon is queued, and the latest press wins', async () => {
  const clock = await startFight();
  await press('q');
  await clock.advance(500);
  await press('qw');
  await clock.advance(299);
  expect(labelled('Burning')).toBeNull();
  await clock.advance(1);
  expect([charges('Bolt'), charges('Ember')]).toEqual([2, 0]);
  expect(labelled('Burning')).not.toBeNull();
});

test('late in a cast the spells do not look ready, and a press is queued behind it', async () => {
  const clock = await startFight();
  await press('e');
  await clock.advance(1400);
  expect(readySkills()).toEqual(['Nova', 'Jolt', 'Haste', 'Slow']);
  await press('q');
  expect(bossHealth()).toBe(3000);
  await clock.advance(400);
  expect(bossHealth()).toBe(3000 - 180 - 40);
});

test('a Meteor stops the fight for a moment, and a step pressed meanwhile is not lost', async () => {
  const clock = await startFight();
  await press('e');
  await clock.advance(1650);
  await press('{ArrowLeft}');
  expect(labelled('Stand on spot 2')!.ariaPressed).toBe('true');
  await clock.advance(70);
  expect(labelled('Stand on spot 1')!.ariaPressed).toBe('true');
  await clock.advance(399);
  expect(timeLeft()).toBe('0:59');
  await clock.advance(1);
  expect(timeLeft()).toBe('0:58');
});

test('Nova hits harder the longer it is held, and goes off by itself when full', async () => {
  const clock = await startFight();
  await press('{r>}');
  await clock.advance(600);
  expect(bossHealth()).toBe(3000);
  await press('{/r}');
  await clock.advance(0);
  expect([bossHealth(), labelled('Nova charge')]).toEqual([3000 - 60, null]);

  await clock.advance('10s');
  await press('{r>}');
  const before = bossHealth();
  await clock.advance(1500);
  expect(bossHealth()).toBe(before - 150);
  await press('{/r}');
  expect(bossHealth()).toBe(before - 150);
});

test('a tap on Nova just before it is ready is queued, and goes off as a tap', async () => {
  const clock = await startFight();
  await press('{r>}');
  await clock.advance(1500);
  await press('{/r}');
  // The full Nova's hit-stop has held its cooldown for 120 ms.
  await clock.advance(8320);
  await press('r');
  const before = bossHealth();
  await clock.advance(300);
  await clock.advance(0);
  expect([bossHealth(), labelled('Nova charge')]).toEqual([before - 15, null]);
});

test('a hit-stop is not shown as a pause', async () => {
  const clock = await startFight();
  await press('e');
  await clock.advance(1650);
  expect(document.querySelectorAll('.arena-fight [data-paused]')).toHaveLength(0);
  await press('p');
  expect(labelled('Bolt')!.dataset.paused).toBe('');
});

test('the inspector’s pause holds a tap on the floor, and a Nova that is let go', async () => {
  const clock = await startFight();
  await press('{r>}');
  await clock.advance(600);
  await choose('Pause Fight');
  await press('{/r}');
  await choose('Stand on spot 1');
  await clock.advance('1s');
  expect([bossHealth(), labelled('Stand on spot 2')!.ariaPressed]).toEqual([3000, 'true']);
  await choose('Resume Fight');
  await clock.advance(0);
  expect(bossHealth()).toBe(3000 - 60);
});

test('the fight goes on after all that the inspector offers to cancel has been cancelled', async () => {
  const clock = await startFight();
  await clock.advance(2200);
  await press('se');
  await clock.advance(200);
  const cancels = screen.getAllByRole('button', { name: /^Cancel/ });
  expect(cancels.map(({ ariaLabel }) => ariaLabel)).toContain('Cancel Hasted');
  for (const { ariaLabel } of cancels) screen.queryByRole('button', { name: ariaLabel! })?.click();
  await clock.advance('2s');
  expect([labelled('Hasted'), bossHealth(), heroHealth()]).toEqual([null, 3000 - 180, 4]);
});

test('nothing moves in a pause', async () => {
  const clock = await startFight();
  const parts = () => [...document.querySelectorAll('.arena-fight *')];
  const picture = () => parts().map((part) => JSON.stringify([part.getBoundingClientRect(), part.textContent]));
  await clock.advance(2200);
  // The CSS animations run on real time, so they are stretched to be under way however slow the machine is.
  const slow = document.head.appendChild(document.createElement('style'));
  slow.textContent =
    '.arena-hero, .arena-effect { transition-duration: 60s !important; animation-duration: 60s !important }';
  onTestFinished(() => slow.remove());
  await press('sq{ArrowLeft}{r>}');
  await clock.advance(100);
  await press('p');
  await Promise.all(document.getAnimations().map(({ ready }) => ready));
  await frame();
  const before = picture();

  await press('{/r}');
  await clock.advance('1s');
  for (let frames = 0; frames < 10; frames++) await frame();
  expect(document.querySelector('.arena-hero')!.getAnimations()).toHaveLength(1);
  expect(picture()).toEqual(before);
});

test('the second click of a double click on Fight is no move of the fight', async () => {
  const clock = showArena();
  await userEvent.dblClick(button('Fight'));
  await press('q{ArrowLeft}');
  await clock.advance(GET_READY);
  expect([timeLeft(), readySkills().length, labelled('Stand on spot 2')!.ariaPressed]).toEqual(['1:00', 7, 'true']);
});

test('the focus stays in the arena when a menu closes', async () => {
  await startFight();
  const focused = [document.activeElement!.ariaLabel];
  for (const keys of ['p', '{Enter}', 'p', 'p']) {
    await press(keys);
    focused.push(document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
  }
  expect(focused).toEqual(['Arena', 'Resume', 'Arena', 'Resume', 'Arena']);
});

test('a hero who stands still loses, a late press leaves the result, and the next fight starts afresh', async () => {
  const clock = await startFight();
  // The fifth blow that hits lands at 15.2 s.
  await clock.advance(15_200);
  await clock.advance(0);
  await clock.advance(900);
  await press('{Enter}');
  await userEvent.click(button('Fight again'), { force: true });
  expect(menuTitle()).toBe('Flattened');
  await clock.advance(100);
  await press('{Enter}');
  expect([menuTitle(), heroHealth(), timeLeft()]).toEqual([undefined, 5, '1:00']);
});

test('a hero who dodges and keeps casting wins before midnight', { timeout: 300_000 }, async () => {
  const clock = await startFight();
  const spots = [1, 2, 3];
  const keyOfFirstReady = (...skills: string[]) => {
    const skill = skills.find((name) => readySkills().includes(name));
    return skill ? labelled(skill)!.ariaKeyShortcuts!.toLowerCase() : '';
  };
  for (let turn = 0; turn < 80 && !menuTitle(); turn++) {
    const here = spots.find((spot) => labelled(`Stand on spot ${spot}`)!.ariaPressed === 'true')!;
    const safe = [here, ...spots].find((spot) => !labelled(`Blow on spot ${spot}`))!;
    const moves = (safe < here ? '{ArrowLeft}' : '{ArrowRight}').repeat(Math.abs(safe - here));
    const trick = labelled('Repair') ? keyOfFirstReady('Jolt') : keyOfFirstReady('Haste', 'Slow');
    const keys = moves + trick + keyOfFirstReady('Ember', 'Meteor', 'Bolt');
    if (keys) await press(keys);
    await clock.advance(800);
  }
  expect(menuTitle()).toBe('Victory');
});
