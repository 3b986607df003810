import { checkType } from '../../core/values/checks.js';
import { refuse } from '../../core/values/errors.js';

type Modifier = 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey';

export interface Hotkey {
  /** As `KeyboardEvent.key`, in lower case. */
  key: string;
  modifiers: Modifier[];
  /** As `aria-keyshortcuts` wants it. */
  shortcut: string;
}

const MODIFIERS: [names: RegExp, flag: Modifier, ariaName: string][] = [
  [/^(ctrl|control)$/i, 'ctrlKey', 'Control'],
  [/^(alt|option)$/i, 'altKey', 'Alt'],
  [/^shift$/i, 'shiftKey', 'Shift'],
  [/^(meta|cmd|command)$/i, 'metaKey', 'Meta'],
];

/** Reads text such as `'1'`, `'q'`, `'Space'` or `'Shift+F'`. */
export function readHotkey(caller: string, text: string): Hotkey {
  const names = checkType(caller, 'hotkey', 'string', text).split(/\+(?!$)/);
  const last = names.pop()!;
  const keyName = last === ' ' ? 'Space' : last.trim();
  const found = names.map((name) => MODIFIERS.find(([pattern]) => pattern.test(name.trim())));
  if (!keyName || found.includes(undefined)) refuse(caller, 'hotkey', "a key like '1', 'q' or 'Shift+F'", text);
  return {
    key: /^space$/i.test(keyName) ? ' ' : keyName.toLowerCase(),
    modifiers: found.map((modifier) => modifier![1]),
    shortcut: [...found.map((modifier) => modifier![2]), keyName].join('+'),
  };
}

export function matchesHotkey({ key, modifiers }: Hotkey, event: KeyboardEvent): boolean {
  // Autofill sends key events with no key.
  const typesIt = event.key?.toLowerCase() === key;
  // Shift changes what a digit's key types, Alt on a Mac changes letters, and some layouts need Shift for digits.
  const isItsKey = event.code === `Digit${key}` || (event.altKey && event.code === `Key${key.toUpperCase()}`);
  const shiftMayTypeIt = typesIt && key !== ' ' && key === key.toUpperCase() && !modifiers.includes('shiftKey');
  return (
    (typesIt || isItsKey) &&
    MODIFIERS.every(([, flag]) => event[flag] === modifiers.includes(flag) || (flag === 'shiftKey' && shiftMayTypeIt))
  );
}

const TEXT_FIELDS =
  'textarea, select, [contenteditable]:not([contenteditable="false"]), [role="textbox"], ' +
  'input:not([type="button"], [type="submit"], [type="reset"], [type="checkbox"], [type="radio"], [type="range"])';
const PRESSABLES = 'button, a[href], input, summary, [role="button"]';

/** Whether the focused element has a use of its own for this key. */
export function belongsToFocus(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Partial<Element> | undefined;
  const presses = event.key === ' ' || event.key === 'Enter';
  return event.isComposing || !!target?.closest?.(presses ? `${TEXT_FIELDS}, ${PRESSABLES}` : TEXT_FIELDS);
}
