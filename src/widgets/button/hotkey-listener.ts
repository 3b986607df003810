import { type Hotkey, matchOf } from './hotkey.js';
import { belongsToFocus, focusedByPointer, isPressKey } from './key-use.js';
import { isOutOfReach, topModal } from './reach.js';

/** A button, as the page's listener sees it. */
export interface HotkeyTarget {
  readonly element: HTMLElement;
  readonly hotkey: Hotkey | undefined;
  readonly takesHotkey: boolean;
  pressByKey(event: KeyboardEvent): void;
}

/** One listener for all the hotkeys of a page, so that a key press can go to the best match alone. */
class HotkeyListener {
  readonly targets = new Set<HotkeyTarget>();

  /** The buttons whose hotkey this is, and how well it matches. */
  matching(event: KeyboardEvent): { target: HotkeyTarget; match: number }[] {
    const all = [...this.targets]
      .map((target) => ({ target, match: target.hotkey ? matchOf(target.hotkey, event) : Infinity }))
      .filter(({ match }) => match < Infinity);
    if (all.length === 0 || belongsToFocus(event)) return [];
    const modal = topModal(all[0]!.target.element.ownerDocument);
    return all.filter(({ target }) => !isOutOfReach(target.element, modal));
  }

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const matches = this.matching(event);
    if (matches.length === 0) return;
    const best = Math.min(...matches.map(({ match }) => match));
    // All are chosen first, since one's press may change another.
    const chosen = matches.filter(({ target, match }) => match === best && target.takesHotkey);
    // The key is another button's even while that one takes no press, so it must not press the one last clicked.
    const wouldPressClicked = isPressKey(event) && focusedByPointer.has(event.composedPath()[0]!);
    // A repeat presses nothing, but must not scroll the page or press the focused button either.
    if (chosen.length > 0 || wouldPressClicked) event.preventDefault();
    if (!event.repeat) for (const { target } of chosen) target.pressByKey(event);
  };
}

const listeners = /* @__PURE__ */ new WeakMap<Window, HotkeyListener>();

/** Gives a function that removes it again. */
export function addHotkeyTarget(page: Window, target: HotkeyTarget): () => void {
  const listener = listeners.get(page) ?? new HotkeyListener();
  listeners.set(page, listener);
  if (listener.targets.size === 0) page.addEventListener('keydown', listener.onKeyDown);
  listener.targets.add(target);
  return () => {
    listener.targets.delete(target);
    if (listener.targets.size === 0) page.removeEventListener('keydown', listener.onKeyDown);
  };
}

/** Whether the page's listener is going to take this key for a button. */
export function isHotkeyPress(page: Window, event: KeyboardEvent): boolean {
  return !!listeners.get(page)?.matching(event).length;
}
