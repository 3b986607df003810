/** What the keys with these codes type on a US layout. */
export const SYMBOLS: Record<string, string | undefined> = {
  backquote: '`',
  minus: '-',
  equal: '=',
  bracketleft: '[',
  bracketright: ']',
  backslash: '\\',
  intlbackslash: '\\',
  intlro: 'ろ',
  intlyen: '¥',
  semicolon: ';',
  quote: "'",
  comma: ',',
  period: '.',
  slash: '/',
  add: '+',
  subtract: '-',
  multiply: '*',
  divide: '/',
  decimal: '.',
};

const CAPTIONS: Record<string, string | undefined> = {
  control: '⌃',
  alt: '⌥',
  shift: '⇧',
  meta: '⌘',
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
  space: '␣',
  enter: '↵',
  tab: '⇥',
  backspace: '⌫',
  capslock: '⇪',
  escape: 'Esc',
  delete: 'Del',
  insert: 'Ins',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

/** A key's name as `KeyboardEvent.key` has it, from that or from its code. */
function typedName(name: string): string {
  const bare = name.replace(/^(key|digit|numpad)(?=.)|(?<=shift|control|alt|meta)(left|right)$/i, '');
  return SYMBOLS[bare.toLowerCase()] ?? bare;
}

/** As `aria-keyshortcuts` wants it. */
export function shortcutOf(names: string[]): string {
  return names.map((name) => typedName(name).replace('+', 'Plus')).join('+');
}

/** Short enough for the corner of a tile. */
export function captionOf(names: string[]): string {
  const captions = names.map((name) => {
    const typed = typedName(name);
    const caption = CAPTIONS[typed.toLowerCase()] ?? typed.replace(/^[a-z]/, (first) => first.toUpperCase());
    return /^numpad/i.test(name) ? `N${caption}` : caption;
  });
  return captions.join('');
}
