import { CooldownButton, createCooldown } from 'tickloom';
import { expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { mount } from './support/mount.tsx';
import { startTimer } from './support/widgets.ts';

function mountButton(hotkey?: string, maxCharges = 5) {
  const { clock, scheduler } = startTimer(0);
  const cooldown = createCooldown(scheduler, '1s', { maxCharges });
  const log: string[] = [];
  const { find } = mount(
    <main tabIndex={-1} onKeyUp={() => log.push('up')}>
      <input />
      <CooldownButton cooldown={cooldown} hotkey={hotkey} onTrigger={() => log.push('trigger')} />
    </main>,
  );
  find('main').focus();
  /** Gives the number of charges spent, once the page has seen the keys come up. */
  async function press(...keys: string[]): Promise<number> {
    log.length = 0;
    await commands.pressKeys(...keys);
    await expect.poll(() => log.filter((entry) => entry === 'up')).toHaveLength(new Set(keys).size);
    return log.filter((entry) => entry === 'trigger').length;
  }
  return { clock, scheduler, find, press };
}

test('a hotkey spends a charge, and other keys do not', async () => {
  const { press } = mountButton('1');
  expect([await press('1'), await press('2'), await press('Control', '1')]).toEqual([1, 0, 0]);
});

test('a hotkey with a modifier needs it', async () => {
  const { press } = mountButton('Shift+F');
  expect([await press('f'), await press('Shift', 'F')]).toEqual([0, 1]);
});

test('a key held down spends one charge', async () => {
  const { press } = mountButton('q');
  expect(await press('q', 'q', 'q')).toBe(1);
});

test('a hotkey typed in a text field is only text', async () => {
  const { find, press } = mountButton('q');
  find('input').focus();
  expect(await press('q')).toBe(0);
  expect(find('input')).toHaveValue('q');
});

test('a hotkey does nothing while its scope is paused', async () => {
  const { scheduler, press } = mountButton('q');
  scheduler.pause();
  expect(await press('q')).toBe(0);
  scheduler.resume();
  expect(await press('q')).toBe(1);
});

test('Space on a focused button whose hotkey is Space spends one charge', async () => {
  const { find, press } = mountButton('Space');
  find('button').focus();
  expect(await press(' ')).toBe(1);
});

test('a button is reached by Tab, pressed by Enter, and keeps the focus while it waits', async () => {
  const { clock, find, press } = mountButton(undefined, 1);
  find('input').focus();
  await press('Tab');
  expect([await press('Enter'), await press('Enter')]).toEqual([1, 0]);
  expect(find('button')).toHaveFocus();
  clock.step('1s');
  expect(await press('Enter')).toBe(1);
});
