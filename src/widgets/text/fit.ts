/** A time as short as 1:05 fits as it is, and text longer than any time is the user's to lay out. */
const SHORTEST = 5;
const LONGEST = 12;

/** About as wide as the widest of the usual bold fonts. Measuring would force a layout for each widget. */
function widthInEms(text: string): number {
  let width = 0;
  for (const character of text)
    width += /[\s:.,]/.test(character) ? 0.4 : /[mw\u2e80-\uffff]/i.test(character) ? 1 : 0.7;
  return width;
}

/** The font size at which a time is as wide as `room`. Undefined for text that is not to be fitted. */
export function fittingFontSize(text: string | undefined, room: number): number | undefined {
  if (!text || text.length < SHORTEST || text.length > LONGEST) return undefined;
  return Math.floor((10 * room) / widthInEms(text)) / 10;
}

/** Tells the stylesheet, which then shrinks the widget's time if it is larger. */
export function writeFit(root: HTMLElement, fontSize: number | undefined): void {
  root.style.setProperty('--_fit', fontSize === undefined ? null : `${fontSize}px`);
}
