const TEXT_FIELDS =
  'textarea, select, [contenteditable]:not([contenteditable="false"]), [role="textbox"], ' +
  'input:not([type="button"], [type="submit"], [type="reset"], [type="checkbox"], [type="radio"], [type="range"])';
const PRESSABLES = 'button, a[href], input, summary, [role="button"]';
/** The browser moves these by the keys below, and prevents no default when it does. */
const STEPPERS = 'input[type="range"], input[type="radio"]';
const MOVING_KEYS = /^(Arrow|Page|Home$|End$)/;
/** Engines prevent the default of the keys that they watch, on the page or on their canvas. That is no use of a control's. */
const CONTROLS = 'input, [role]:not([role="application"], [role="main"], [role="img"], canvas)';

/** Buttons whose focus came from a pointer. A player who clicked one does not mean Space to press it again. */
export const focusedByPointer = /* @__PURE__ */ new WeakSet<EventTarget>();

export function isPressKey({ key }: KeyboardEvent): boolean {
  return key === ' ' || key === 'Enter';
}

/** Whether the focused element has a use of its own for this key. */
export function belongsToFocus(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0]!;
  const isIn = (selector: string): boolean => !!(target as Partial<Element>).closest?.(selector);
  return (
    event.isComposing ||
    isIn(TEXT_FIELDS) ||
    (isPressKey(event) && isIn(PRESSABLES) && !focusedByPointer.has(target)) ||
    (MOVING_KEYS.test(event.key) && isIn(STEPPERS)) ||
    (event.defaultPrevented && isIn(CONTROLS))
  );
}
