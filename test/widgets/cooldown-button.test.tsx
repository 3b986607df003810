import { fireEvent, screen } from '@testing-library/react';
import { CooldownButton, type CooldownButtonProps, createCooldown, createScheduler } from 'tickloom';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

function skill(props?: Partial<CooldownButtonProps>) {
  const stage = createStage();
  const scope = createScheduler({ clock: stage.clock });
  const global = createCooldown(scope, 1500);
  const cooldown = createCooldown(scope, '20s', { maxCharges: 2, shared: [global] });
  stage.show(
    <form onSubmit={(event) => (event.preventDefault(), stage.note('submit'))}>
      <CooldownButton cooldown={cooldown} onPress={stage.noter('press')} onTrigger={stage.noter('trigger')} {...props}>
        Dash
      </CooldownButton>
      <input />
    </form>,
  );
  const button = screen.getByRole('button', { name: 'Dash' });
  const part = (name: string) => button.querySelector(`[data-part=${name}]`)!.textContent;
  return { ...stage, scope, global, cooldown, button, part };
}

test('each press is heard, and only one that spends a charge triggers or submits', () => {
  const { log, button } = skill({ type: 'submit' });
  fireEvent.click(button);
  fireEvent.click(button);
  expect(log).toEqual(['press@0', 'trigger@0', 'submit@0', 'press@0']);
  expect([button.getAttribute('aria-disabled'), button.hasAttribute('disabled')]).toEqual(['true', false]);
});

test('a press whose default is prevented spends nothing', () => {
  const { log, button, cooldown } = skill({ onPress: (event) => event.preventDefault() });
  fireEvent.click(button);
  expect([log, cooldown.charges]).toEqual([[], 2]);
});

test('it draws whichever cooldown blocks longest, and flashes for its own charge alone', async () => {
  const { clock, button, part } = skill();
  const look = () =>
    [part('time'), part('charges'), ...['ready', 'shared', 'flash'].filter((name) => name in button.dataset)].join(' ');
  const seen = [look()];
  for (const act of [
    () => button.click(),
    () => clock.advance(2000),
    () => button.click(),
    () => clock.advance(18_000),
  ]) {
    await act();
    seen.push(look());
  }
  expect(seen).toEqual([' 2 ready', '1.5 1 shared', '18 1 ready', '18 0', '20 1 ready flash']);
  expect(button.getAttribute('aria-description')).toBe('1 of 2 charges');
});

describe('its hotkey', () => {
  test.each<[string, KeyboardEventInit, boolean]>([
    ['q', { key: 'q' }, true],
    ['q', { key: 'Q' }, true],
    ['q', { key: 'q', repeat: true }, false],
    ['q', { key: 'q', ctrlKey: true }, false],
    ['q', { key: 'Q', shiftKey: true }, false],
    ['1', { key: '&', code: 'Digit1' }, true],
    ['1', { key: '!', code: 'Digit1', shiftKey: true }, false],
    ['Shift+1', { key: '!', code: 'Digit1', shiftKey: true }, true],
    ['?', { key: '?', shiftKey: true }, true],
    ['ctrl++', { key: '+', ctrlKey: true }, true],
    ['Space', { key: ' ' }, true],
  ])('%j and the key %j: %s', (hotkey, event, presses) => {
    const { log } = skill({ hotkey });
    fireEvent.keyDown(document.body, event);
    expect(log).toEqual(presses ? ['press@0', 'trigger@0'] : []);
  });

  test('it ignores text fields, a paused scope and an unmounted button', () => {
    const { log, scope, show } = skill({ hotkey: '1' });
    fireEvent.keyDown(screen.getByRole('textbox'), { key: '1' });
    scope.pause();
    fireEvent.keyDown(document.body, { key: '1' });
    scope.resume();
    show(null);
    fireEvent.keyDown(document.body, { key: '1' });
    expect(log).toEqual([]);
  });

  test('a bad one is reported', () => {
    expect(skill({ hotkey: 'Hyper+x' }).errors).toEqual([
      expect.stringMatching(/^CooldownButton: hotkey .* got "Hyper\+x"/),
    ]);
  });
});

test('a click while its scope is paused triggers nothing', () => {
  const { log, button, scope } = skill();
  scope.pause();
  fireEvent.click(button);
  expect(log).toEqual(['press@0']);
});

test.each<[string, KeyboardEventInit, boolean]>([
  ['Shift', { key: 'Shift', code: 'ShiftRight', shiftKey: true }, true],
  ['ShiftLeft', { key: 'Shift', code: 'ShiftLeft', shiftKey: true }, true],
  ['Alt', { key: 'Alt', code: 'AltLeft', altKey: true }, true],
  ['Ctrl', { key: 'Control', code: 'ControlLeft', ctrlKey: true }, true],
  ['Alt', { key: 'Alt', code: 'AltLeft', altKey: true, ctrlKey: true }, false],
  ['q', { key: '/', code: 'KeyQ' }, true],
  ['q', { key: ';', code: 'KeyQ' }, true],
  ['q', { key: "'", code: 'KeyQ' }, false],
  ['[', { key: '[', code: 'Digit5', altKey: true }, true],
  ['[', { key: '[', code: 'Digit8', altKey: true, ctrlKey: true }, true],
  ['[', { key: '[', code: 'BracketLeft', altKey: true }, false],
])('the hotkey %j, and the key %j: %s', (hotkey, event, presses) => {
  const { log, errors } = skill({ hotkey });
  fireEvent.keyDown(document.body, event);
  expect([log.length > 0, errors]).toEqual([presses, []]);
});

test.each([
  ['BracketLeft', '[', '['],
  ['Comma', ',', ','],
  ['Ctrl+Shift+1', '⌃⇧1', 'Control+Shift+1'],
  ['Ctrl+Plus', '⌃+', 'Control+Plus'],
  ['Up', '↑', 'ArrowUp'],
  ['ShiftLeft', '⇧', 'Shift'],
  ['Numpad5', 'N5', '5'],
  ['[Shift]+q', 'Q', 'q'],
])('the hotkey %j is shown as %j, and spoken as %j', (hotkey, caption, shortcut) => {
  const { button, part } = skill({ hotkey });
  expect([part('hotkey'), button.getAttribute('aria-keyshortcuts')]).toEqual([caption, shortcut]);
});

test('hotkeyLabel replaces the caption, and stays text', () => {
  expect(skill({ hotkey: 'q', hotkeyLabel: '<b>LB' }).part('hotkey')).toBe('<b>LB');
});

test('a buffered press submits too', async () => {
  const { log, button, clock } = skill({ type: 'submit', buffer: '2s' });
  fireEvent.click(button);
  fireEvent.click(button);
  await clock.advance('2s');
  expect(log.slice(3)).toEqual(['press@0', 'trigger@1500', 'submit@1500']);
});
