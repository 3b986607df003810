import { DEV, onWindow, refuse } from '../../../core/inner.js';

/** Not `scroll` or `input`, which a page can cause by itself. Screen readers and dictation may give only the last two. */
const INPUT =
  /* @__PURE__ */ 'pointerdown pointermove mousedown mousemove touchstart wheel keydown click beforeinput'.split(' ');

export function readEvents(caller: string, events: readonly string[] | undefined): readonly string[] {
  if (events == null) return INPUT;
  const isList = Array.isArray(events) && events.every((type) => typeof type === 'string');
  return isList ? events : refuse(caller, 'events', DEV && "a list of event names, like ['keydown']", events, false);
}

/** A script's event counts only if it is of the app's own making, or in development, where tests play the user. */
function isByScript({ type, isTrusted }: Event): boolean {
  return !isTrusted && INPUT.includes(type) && !(DEV && type !== 'click');
}

/** Hears these events where a person has caused them. Gives a function that stops it. */
export function onInput(types: readonly string[], listener: () => void): () => void {
  const places = new Map<string, string>();
  return onWindow(types, (event) => {
    const { type, isTrusted, screenX, screenY, clientX, clientY, movementX, movementY } = event as MouseEvent;
    if (isByScript(event)) return;
    // Some browsers send a move when the page changes under a resting mouse.
    if (type.endsWith('move') && (screenX || screenY || clientX || clientY)) {
      const place = `${screenX || clientX} ${screenY || clientY}`;
      const last = places.get(type) ?? (isTrusted && !movementX && !movementY ? place : '');
      places.set(type, place);
      if (place === last) return;
    }
    listener();
  });
}
