import { onTestFinished } from 'vitest';
import { cdp } from 'vitest/browser';
import { passFrames } from './frames.ts';

/** An element's centre in the top page, which shows the tests in a frame that it may have scaled. */
function centreOf(element: Element): { x: number; y: number } {
  const frame = frameElement!.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: frame.left + (left + width / 2) * scale, y: frame.top + (top + height / 2) * scale };
}

/** The mouse's left button. */
export const mouse = {
  async send(type: 'mousePressed' | 'mouseReleased', over: Element): Promise<void> {
    await cdp().send('Input.dispatchMouseEvent', { type, ...centreOf(over), button: 'left', clickCount: 1 });
  },
  down: (over: Element) => mouse.send('mousePressed', over),
  up: (over: Element) => mouse.send('mouseReleased', over),
  async click(over: Element): Promise<void> {
    await mouse.down(over);
    await mouse.up(over);
  },
};

/** A mouse whose left and right buttons may be down together. */
export function twoButtonMouse() {
  let buttons = 0;
  return {
    isDown: (button: 'left' | 'right') => !!(buttons & (button === 'left' ? 1 : 2)),
    async toggle(button: 'left' | 'right', over: Element): Promise<void> {
      const type = this.isDown(button) ? 'mouseReleased' : 'mousePressed';
      buttons ^= button === 'left' ? 1 : 2;
      await cdp().send('Input.dispatchMouseEvent', { type, ...centreOf(over), button, buttons, clickCount: 1 });
    },
  };
}

/** Gives the page a touch screen until the test ends. Fingers are told apart by number. */
export async function touchScreen() {
  const fingers = new Map<number, { id: number; x: number; y: number }>();
  async function send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points = [...fingers.values()]) {
    await cdp().send('Input.dispatchTouchEvent', { type, touchPoints: points });
    // The click of a tap comes after its touch has been acknowledged.
    await passFrames(3);
  }
  async function cancel(): Promise<void> {
    fingers.clear();
    await send('touchCancel');
  }
  await cdp().send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  onTestFinished(async () => {
    if (fingers.size > 0) await cancel();
    await cdp().send('Emulation.setTouchEmulationEnabled', { enabled: false });
  });
  const place = (type: 'touchStart' | 'touchMove') => (id: number, over: Element) => {
    fingers.set(id, { id, ...centreOf(over) });
    return send(type);
  };
  return {
    down: place('touchStart'),
    move: place('touchMove'),
    cancel,
    async up(id: number): Promise<void> {
      const finger = fingers.get(id)!;
      fingers.delete(id);
      await send('touchEnd', [finger]);
    },
    /** A tap whose end is sent with its start, so that a busy machine cannot stretch it into a long press. */
    async tap(over: Element): Promise<void> {
      const touchPoints = [{ id: 0, ...centreOf(over) }];
      await Promise.all([
        cdp().send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
        send('touchEnd'),
      ]);
    },
  };
}

/** A key as some layout gives it: what it types, and where it lies. */
export interface Key {
  key: string;
  code: string;
  /** The browser's own handling of a key, such as moving a slider, goes by this. */
  keyCode?: number;
  alt?: boolean;
  shift?: boolean;
}

async function sendKey(type: 'keyDown' | 'keyUp', { key, code, keyCode = 0, alt, shift }: Key, autoRepeat = false) {
  const text = type === 'keyDown' && !alt ? (key === 'Enter' ? '\r' : key.length === 1 ? key : '') : '';
  const modifiers = (alt ? 1 : 0) + (shift ? 8 : 0);
  const event = { type, key, code, text, modifiers, autoRepeat, windowsVirtualKeyCode: keyCode };
  await cdp().send('Input.dispatchKeyEvent', event);
}

export const keyboard = {
  down: (key: Key) => sendKey('keyDown', key),
  repeat: (key: Key) => sendKey('keyDown', key, true),
  up: (key: Key) => sendKey('keyUp', key),
  async press(key: Key): Promise<void> {
    await keyboard.down(key);
    await keyboard.up(key);
  },
};
