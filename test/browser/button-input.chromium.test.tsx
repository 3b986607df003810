import type { ReactNode } from 'react';
import { CooldownButton, type CooldownButtonProps, createCooldown } from 'tickloom';
import { describe, expect, test } from 'vitest';
import { Dice } from '../model/programs/dice.ts';
import { type Key, keyboard, mouse, touchScreen, twoButtonMouse } from './support/devtools-input.ts';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { startTimer } from './support/widgets.ts';

const Q: Key = { key: 'q', code: 'KeyQ', keyCode: 81 };
const SPACE: Key = { key: ' ', code: 'Space', keyCode: 32 };
const ENTER: Key = { key: 'Enter', code: 'Enter', keyCode: 13 };
const TAB: Key = { key: 'Tab', code: 'Tab', keyCode: 9 };
const DOWN: Key = { key: 'ArrowDown', code: 'ArrowDown', keyCode: 40 };

type Skill = (id: string, props?: Partial<CooldownButtonProps>) => ReactNode;

/** Mounts skills with charges to spare, so that a press that counts twice shows, after a pad for a second finger. */
function mountSkills(skills: (skill: Skill) => ReactNode, { logsReleases = false } = {}) {
  const { clock, scheduler } = startTimer(0);
  const log: string[] = [];
  const skill: Skill = (id, props) => (
    <CooldownButton
      id={id}
      cooldown={createCooldown(scheduler, '1h', { maxCharges: 200 })}
      onTrigger={() => log.push(id)}
      onRelease={(heldMs) => logsReleases && log.push(`${id} held ${heldMs}`)}
      {...props}
    >
      {id}
    </CooldownButton>
  );
  const { find } = mount(
    <main>
      <div id="pad" tabIndex={-1} style={{ width: 200, height: 120, marginBottom: 60, touchAction: 'none' }} />
      {skills(skill)}
    </main>,
  );
  const pad = find('#pad');
  pad.focus();
  /** Gives what has happened since its last call. */
  async function news(): Promise<string[]> {
    await passFrames(3);
    return log.splice(0);
  }
  async function press(key: Key): Promise<string[]> {
    await keyboard.press(key);
    return news();
  }
  return { clock, scheduler, find, pad, news, press };
}

describe.each(['click', 'down'] as const)("with pressOn '%s'", (pressOn) => {
  /** What a press gives as it goes down, and as it comes up. */
  const [atDown, atUp] = pressOn === 'down' ? [['dash'], []] : [[], ['dash']];

  function mountDash(options?: { logsReleases: boolean }) {
    const page = mountSkills(
      (skill) => (
        <>
          {skill('dash', { pressOn, hotkey: 'q' })} {skill('heal', { pressOn })}
        </>
      ),
      options,
    );
    return { ...page, dash: page.find('#dash'), heal: page.find('#heal') };
  }

  test('each click of the mouse counts once', async () => {
    const { dash, news } = mountDash();
    for (let click = 0; click < 2; click++) {
      await mouse.down(dash);
      expect(await news()).toEqual(atDown);
      await mouse.up(dash);
      expect(await news()).toEqual(atUp);
    }
  });

  test('each single tap counts once', async () => {
    const { dash, news } = mountDash();
    const touch = await touchScreen();
    for (let tap = 0; tap < 3; tap++) {
      await touch.tap(dash);
      expect(await news()).toEqual(['dash']);
    }
  });

  test('each tap counts once while another finger is down, and so does a single tap afterwards', async () => {
    const { dash, pad, news } = mountDash();
    const touch = await touchScreen();
    await touch.down(1, pad);
    for (let tap = 0; tap < 2; tap++) {
      await touch.down(2, dash);
      expect(await news()).toEqual(atDown);
      await touch.up(2);
      expect(await news()).toEqual(atUp);
    }
    await touch.up(1);
    expect(await news()).toEqual([]);
    await touch.tap(dash);
    expect(await news()).toEqual(['dash']);
  });

  test.each([
    ['first', [1, 2]],
    ['last', [2, 1]],
  ])('a finger that lands before another, and lifts %s, counts once', async (_, lifts) => {
    const { dash, pad, news } = mountDash();
    const touch = await touchScreen();
    await touch.down(1, dash);
    await touch.down(2, pad);
    expect(await news()).toEqual(atDown);
    for (const finger of lifts) {
      await touch.up(finger);
      expect(await news()).toEqual(finger === 1 ? atUp : []);
    }
  });

  test('two fingers press two skills', async () => {
    const { dash, heal, news } = mountDash();
    const touch = await touchScreen();
    await touch.down(1, dash);
    await touch.down(2, heal);
    await touch.up(2);
    await touch.up(1);
    expect(await news()).toEqual(pressOn === 'down' ? ['dash', 'heal'] : ['heal', 'dash']);
  });

  test('a second finger that slides off makes no click', async () => {
    const { dash, pad, news } = mountDash();
    const touch = await touchScreen();
    await touch.down(1, pad);
    await touch.down(2, dash);
    await touch.move(2, pad);
    await touch.up(2);
    expect(await news()).toEqual(atDown);
  });

  test('onRelease gives the scope time that the mouse held it, even if it is let go elsewhere', async () => {
    const { clock, scheduler, dash, pad, news } = mountDash({ logsReleases: true });
    scheduler.timeScale = 0.5;
    await mouse.down(dash);
    clock.step(400);
    await mouse.up(pad);
    expect(await news()).toEqual([...atDown, 'dash held 200']);
  });

  test('onRelease and the press come in the same order from the mouse, a tap and a second finger', async () => {
    const { dash, pad, news } = mountDash({ logsReleases: true });
    const order = [...atDown, 'dash held 0', ...atUp];
    await mouse.click(dash);
    expect(await news()).toEqual(order);
    const touch = await touchScreen();
    await touch.tap(dash);
    expect(await news()).toEqual(order);
    await touch.down(1, pad);
    await touch.down(2, dash);
    await touch.up(2);
    expect(await news()).toEqual(order);
  });

  test('onRelease comes when a touch is cancelled', async () => {
    const { clock, dash, news } = mountDash({ logsReleases: true });
    const touch = await touchScreen();
    await touch.down(1, dash);
    clock.step(150);
    await touch.cancel();
    expect(await news()).toEqual([...atDown, 'dash held 150']);
  });

  test('onRelease comes once for a hotkey that repeats', async () => {
    const { clock, news } = mountDash({ logsReleases: true });
    await keyboard.down(Q);
    clock.step(300);
    await keyboard.repeat(Q);
    expect(await news()).toEqual(['dash']);
    await keyboard.up(Q);
    expect(await news()).toEqual(['dash held 300']);
  });

  test('onRelease comes once when the window loses the focus', async () => {
    const { clock, pad, news } = mountDash({ logsReleases: true });
    const frame = pad.appendChild(document.createElement('iframe'));
    await keyboard.down(Q);
    clock.step(250);
    frame.contentWindow!.focus();
    expect(await news()).toEqual(['dash', 'dash held 250']);
    pad.focus();
    await keyboard.up(Q);
    expect(await news()).toEqual([]);
  });

  test('in any order of presses, chords, repeats, cancels and blurs, each press triggers once at most, and each hold has one release', async () => {
    const { dash, pad, news } = mountDash({ logsReleases: true });
    const dice = new Dice(pressOn.length);
    const pointer = twoButtonMouse();
    const keysDown = new Set<Key>();
    /** What holds the button. A blur or a cancel lets go of something that is still down. */
    const holders = new Set<unknown>();
    const story: string[] = [];
    dash.oncontextmenu = (event) => event.preventDefault();
    await mouse.click(dash);
    await news();

    for (let turn = 0; turn < 120; turn++) {
      const input = dice.pick(['left', 'left', 'right', Q, SPACE, ENTER, 'repeat', 'cancel', 'blur'] as const);
      const wasHeld = holders.size > 0;
      const wasDown = typeof input === 'object' ? keysDown.has(input) : input === 'left' && pointer.isDown(input);
      const isButton = typeof input === 'object' || input === 'left';
      story.push(`${typeof input === 'object' ? input.code : input}${isButton ? (wasDown ? ' up' : ' down') : ''}`);
      if (isButton) holders[wasDown ? 'delete' : 'add'](input);
      if (typeof input === 'object')
        await keyboard[keysDown.delete(input) ? 'up' : (keysDown.add(input), 'down')](input);
      else if (input === 'left' || input === 'right') await pointer.toggle(input, dash);
      else if (input === 'repeat') for (const key of keysDown) await keyboard.repeat(key);
      else if (input === 'blur') holders.clear();
      else holders.delete('left');
      if (input === 'blur') dispatchEvent(new Event('blur'));
      if (input === 'cancel') pad.dispatchEvent(new PointerEvent('pointercancel', { pointerId: 1, bubbles: true }));

      const log = await news();
      const triggers = log.filter((entry) => entry === 'dash').length;
      const pressesNow = pressOn === 'down' || input === Q || input === ENTER ? !wasDown : wasDown;
      // A click is the browser's to make, and a chord may spoil it.
      const least = pressOn === 'down' && isButton && !wasDown ? 1 : 0;
      expect(triggers, story.slice(-8).join(', ')).toBeOneOf([least, Number(isButton && pressesNow)]);
      expect(log.length - triggers, story.slice(-8).join(', ')).toBe(Number(wasHeld && holders.size === 0));
    }
    for (const key of keysDown) await keyboard.up(key);
    for (const button of ['left', 'right'] as const) if (pointer.isDown(button)) await pointer.toggle(button, pad);
  });

  describe('and Space as the hotkey of another skill', () => {
    const mountBoth = () =>
      mountSkills((skill) => (
        <>
          {skill('dash', { pressOn })} {skill('jump', { pressOn, hotkey: 'Space' })}
        </>
      ));

    test('Space after a click of the mouse casts its own skill, and Enter the clicked one', async () => {
      const { find, news, press } = mountBoth();
      await mouse.click(find('#dash'));
      expect(await news()).toEqual(['dash']);
      expect(find('#dash')).toHaveFocus();
      expect([await press(SPACE), await press(SPACE), await press(ENTER)]).toEqual([['jump'], ['jump'], ['dash']]);
    });

    test('Space after a tap casts its own skill', async () => {
      const { find, news, press } = mountBoth();
      await (await touchScreen()).tap(find('#dash'));
      expect([await news(), await press(SPACE)]).toEqual([['dash'], ['jump']]);
    });

    test('Space after a click does not cast the clicked skill while its own is disabled', async () => {
      const { find, news, press } = mountBoth();
      find('#jump').toggleAttribute('disabled');
      await mouse.click(find('#dash'));
      expect([await news(), await press(SPACE)]).toEqual([['dash'], []]);
    });

    test('Space presses a button that was reached by Tab, even if it was clicked before', async () => {
      const { find, news, press } = mountBoth();
      await press(TAB);
      expect(await press(SPACE)).toEqual(['dash']);
      await mouse.click(find('#dash'));
      await news();
      await press(TAB);
      await press({ ...TAB, shift: true });
      expect(find('#dash')).toHaveFocus();
      expect(await press(SPACE)).toEqual(['dash']);
    });
  });
});

describe('a hotkey on any layout', () => {
  const mountHotkeys = (...hotkeys: string[]) =>
    mountSkills((skill) => hotkeys.map((hotkey) => <span key={hotkey}>{skill(hotkey, { hotkey })}</span>));

  test("'q' is the key in Q's place on a Russian layout", async () => {
    const { press } = mountHotkeys('q', 'w');
    expect(await press({ ...Q, key: 'й' })).toEqual(['q']);
  });

  test("on AZERTY, one key press gives '1' or 'Shift+1', never both", async () => {
    const { press } = mountHotkeys('1', 'Shift+1');
    expect(await press({ key: '&', code: 'Digit1' })).toEqual(['1']);
    expect(await press({ key: '1', code: 'Digit1', shift: true })).toEqual(['Shift+1']);
  });

  test("on AZERTY, 'Alt+A' and 'Alt+Q' go by the letter typed", async () => {
    const { press } = mountHotkeys('Alt+A', 'Alt+Q');
    expect(await press({ key: 'a', code: 'KeyQ', alt: true })).toEqual(['Alt+A']);
    expect(await press({ key: 'q', code: 'KeyA', alt: true })).toEqual(['Alt+Q']);
  });

  test("'KeyQ' goes by place, and beats the letter typed there", async () => {
    const { press } = mountHotkeys('KeyQ', 'a');
    expect(await press({ key: 'a', code: 'KeyQ' })).toEqual(['KeyQ']);
    expect(await press({ key: 'q', code: 'KeyA' })).toEqual([]);
  });

  test("'[Shift]+Q' takes Q with Shift or without, but not with Alt", async () => {
    const { press } = mountHotkeys('[Shift]+Q');
    const presses = [await press(Q), await press({ ...Q, key: 'Q', shift: true }), await press({ ...Q, alt: true })];
    expect(presses).toEqual([['[Shift]+Q'], ['[Shift]+Q'], []]);
  });

  test("'Shift+Q' beats '[Shift]+Q'", async () => {
    const { press } = mountHotkeys('[Shift]+Q', 'Shift+Q');
    expect(await press({ ...Q, key: 'Q', shift: true })).toEqual(['Shift+Q']);
  });
});

describe('a key that is meant for something else', () => {
  test('the hotkeys inside a modal dialog press only while it is open, and those behind it only while it is closed', async () => {
    const { find, press } = mountSkills((skill) => (
      <>
        {skill('behind', { hotkey: 'q' })}
        <dialog>{skill('inside', { hotkey: 'q' })}</dialog>
      </>
    ));
    const dialog = find('dialog') as HTMLDialogElement;
    expect(await press(Q)).toEqual(['behind']);
    dialog.showModal();
    expect(await press(Q)).toEqual(['inside']);
    dialog.close();
    expect(await press(Q)).toEqual(['behind']);
  });

  test('so do those behind an aria-modal dialog, or a modal one in a shadow root, wherever the focus is', async () => {
    const { find, pad, press } = mountSkills((skill) => (
      <>
        {skill('behind', { hotkey: 'q' })}
        <div role="dialog" aria-modal hidden>
          {skill('inside', { hotkey: 'q' })}
        </div>
      </>
    ));
    const seen = [await press(Q)];
    find('[aria-modal]').hidden = false;
    seen.push(await press(Q));
    find('[aria-modal]').hidden = true;
    const dialog = pad.attachShadow({ mode: 'open' }).appendChild(document.createElement('dialog'));
    dialog.showModal();
    seen.push(await press(Q));
    dialog.blur();
    seen.push(await press(Q));
    dialog.close();
    expect(seen).toEqual([['behind'], ['inside'], [], []]);
  });

  test('a slider keeps its arrows, and leaves other hotkeys alone', async () => {
    const { find, pad, press } = mountSkills((skill) => (
      <>
        <input type="range" defaultValue={50} />
        {skill('duck', { hotkey: 'Down' })} {skill('dash', { hotkey: 'q' })}
      </>
    ));
    find('input').focus();
    expect([await press(DOWN), await press(Q)]).toEqual([[], ['dash']]);
    expect(find('input')).toHaveValue('49');
    pad.focus();
    expect(await press(DOWN)).toEqual(['duck']);
  });

  test('a list box keeps the keys that it uses', async () => {
    const { find, press } = mountSkills((skill) => (
      <>
        <select size={2} defaultValue="sword">
          <option>sword</option>
          <option>bow</option>
        </select>
        <div role="listbox" tabIndex={0} onKeyDown={(event) => event.key === 'ArrowDown' && event.preventDefault()} />
        {skill('duck', { hotkey: 'Down' })} {skill('dash', { hotkey: 'q' })}
      </>
    ));
    find('select').focus();
    expect(await press(DOWN)).toEqual([]);
    expect(find('select')).toHaveValue('bow');
    find('[role="listbox"]').focus();
    expect([await press(DOWN), await press(Q)]).toEqual([[], ['dash']]);
  });
});
