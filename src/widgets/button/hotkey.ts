import { checkType, DEV, refuse } from '../../core/inner.js';
import { captionOf, shortcutOf, SYMBOLS } from './key-names.js';

type Modifier = 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey';

export interface Hotkey {
  /** As `KeyboardEvent.key`, or for a physical key as `code`, in lower case. */
  key: string;
  isPhysical: boolean;
  /** Those that must be down, and those that may be. */
  modifiers: Modifier[];
  optional: Modifier[];
  /** As `aria-keyshortcuts` wants it. */
  shortcut: string;
  /** As the button shows it. */
  caption: string;
  /** Whether any key has this name. */
  isKnown: boolean;
}

const MODIFIERS: [names: RegExp, flag: Modifier, ariaName: string][] = [
  [/^(ctrl|control)$/i, 'ctrlKey', 'Control'],
  [/^(alt|option)$/i, 'altKey', 'Alt'],
  [/^shift$/i, 'shiftKey', 'Shift'],
  [/^(meta|cmd|command)$/i, 'metaKey', 'Meta'],
];

const SHORT_NAMES = /* @__PURE__ */ new Map([
  [' ', 'Space'],
  ['spacebar', 'Space'],
  ['esc', 'Escape'],
  ['return', 'Enter'],
  ['del', 'Delete'],
  ['ins', 'Insert'],
  ['pgup', 'PageUp'],
  ['pgdn', 'PageDown'],
  ['up', 'ArrowUp'],
  ['down', 'ArrowDown'],
  ['left', 'ArrowLeft'],
  ['right', 'ArrowRight'],
  ['plus', '+'],
]);

/** Values of `KeyboardEvent.code` that are not also values of `key`. */
const PHYSICAL =
  /^(key[a-z]|digit\d|numpad(\d|add|subtract|multiply|divide|decimal|comma|enter|equal)|backquote|minus|equal|bracket(left|right)|(intl)?backslash|intl(ro|yen)|semicolon|quote|comma|period|slash|(shift|control|alt|meta)(left|right))$/i;
const NAMED =
  /^(.|f\d\d?|space|enter|tab|escape|backspace|delete|insert|home|end|page(up|down)|arrow(up|down|left|right)|shift|control|alt(graph)?|meta|(caps|num|scroll)lock|pause|printscreen|contextmenu|clear|help|dead|(media|audio|browser|launch)\w+)$/iu;

/** Reads text such as `'1'`, `'q'`, `'KeyQ'`, `'Esc'`, `'Shift+F'` or `'[Shift]+Q'`. */
export function readHotkey(caller: string, text: string): Hotkey {
  const names = checkType(caller, 'hotkey', 'string', text).split(/\+(?!$)/);
  const last = names.pop()!;
  const written = last === ' ' ? last : last.trim();
  const keyName =
    SHORT_NAMES.get(written.toLowerCase()) ?? MODIFIERS.find(([pattern]) => pattern.test(written))?.[2] ?? written;
  const found = names.map((name) => {
    const [, inBrackets] = /^\[(.*)\]$/.exec(name.trim()) ?? [];
    const modifier = MODIFIERS.find(([pattern]) => pattern.test((inBrackets ?? name).trim()));
    return modifier && { flag: modifier[1], ariaName: modifier[2], isOptional: inBrackets !== undefined };
  });
  const all = found.filter((modifier) => !!modifier);
  if (!keyName || all.length < found.length) refuse(caller, 'hotkey', DEV && "a key like '1', 'q' or 'Shift+F'", text);

  const required = all.filter(({ isOptional }) => !isOptional);
  const isPhysical = PHYSICAL.test(keyName);
  const parts = [...required.map(({ ariaName }) => ariaName), keyName];
  return {
    key: /^space$/i.test(keyName) ? ' ' : keyName.toLowerCase(),
    isPhysical,
    modifiers: required.map(({ flag }) => flag),
    optional: all.filter(({ isOptional }) => isOptional).map(({ flag }) => flag),
    shortcut: shortcutOf(parts),
    caption: captionOf(parts),
    isKnown: isPhysical || NAMED.test(keyName),
  };
}

/** Hebrew and Greek have signs where Latin layouts have Q and W. */
const SIGNS_FOR_LETTERS = ['keyq /', 'keyq ;', 'keyq :', "keyw '"];

/** How a key press gives a hotkey's key: 0 by its physical name, 1 by what it types, 2 by a fallback. */
function keyRank({ key, isPhysical }: Hotkey, event: KeyboardEvent): number {
  // Autofill sends key events with no key.
  const [typed = '', code] = [event.key?.toLowerCase(), event.code?.toLowerCase()];
  if (isPhysical) return code === key ? 0 : Infinity;
  if (typed === key) return 1;
  // Shift changes what a digit's key types, and some layouts need it for digits. Alt on a Mac changes letters.
  const letterFallsBack =
    event.altKey || /^[^\p{Script=Latin}\p{ASCII}]+$/u.test(typed) || SIGNS_FOR_LETTERS.includes(`${code} ${typed}`);
  return code === `digit${key}` || (letterFallsBack && code === `key${key}`) ? 2 : Infinity;
}

/** How well a key press matches a hotkey: the lower the better, and Infinity for not at all. */
export function matchOf(hotkey: Hotkey, event: KeyboardEvent): number {
  const { key, modifiers, optional } = hotkey;
  const rank = keyRank(hotkey, event);
  const isSign = rank === 1 && key !== ' ' && key === key.toUpperCase();
  // Many layouts need Option or AltGr for a sign. Windows gives AltGr as Control and Alt.
  const isByAlt = isSign && event.altKey && !/\d/.test(key) && SYMBOLS[event.code?.toLowerCase()] !== key;
  const mayTypeIt = { shiftKey: isSign, altKey: isByAlt, ctrlKey: isByAlt, metaKey: false };
  let isExact = optional.length === 0;
  for (const [, flag, name] of MODIFIERS) {
    // A modifier that is itself the key is down.
    if (event[flag] === modifiers.includes(flag) || optional.includes(flag) || event.key === name) continue;
    if (!event[flag] || !mayTypeIt[flag]) return Infinity;
    isExact = false;
  }
  return 2 * rank + (isExact ? 0 : 1);
}
