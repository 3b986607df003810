import { type CooldownCore, guard, tidy } from '../../core/inner.js';
import { Binding } from '../../react/lifecycle/binding.js';
import { addHotkeyTarget, type HotkeyTarget, isHotkeyPress } from './hotkey-listener.js';
import type { Hotkey } from './hotkey.js';
import { focusedByPointer, isPressKey } from './key-use.js';
import { BufferedPress, dropRivalPresses } from './press-buffer.js';

/** The browser's own click comes within this long of a pointer's release, if it comes at all. */
const CLICK_WAIT_MS = 1000;

/** The checked props of a button. */
export interface InputArgs {
  ref: { readonly current: HTMLButtonElement | null };
  source: CooldownCore | undefined;
  hotkey: Hotkey | undefined;
  pressesOnDown: boolean;
  buffer: number;
  disabled: boolean | undefined;
  onTrigger: (() => void) | undefined;
  onRelease: ((heldMs: number) => void) | undefined;
}

/** A pointer's id, or a key's code. */
type Holder = number | string;

/**
 * Turns a button's pointers and keys into clicks, one for each press. It is one machine for all of them: each is a holder, from
 * `hold` to `release`, and the button is held while it has any.
 */
export class ButtonInput extends Binding<InputArgs> implements HotkeyTarget {
  private args!: InputArgs;
  private buffered: BufferedPress | undefined;
  /** A press that waits for other tabs. */
  private claiming: Promise<unknown> | undefined;
  private detach: (() => void) | undefined;
  /** For each that holds it down: whether the browser's click, if any comes, is to be ignored. */
  private readonly holders = new Map<Holder, boolean>();
  private unwatchPage: (() => void) | undefined;
  private heldSince = 0;
  private ignoreClicksUntil = -Infinity;

  get element(): HTMLButtonElement {
    return this.args.ref.current!;
  }

  get hotkey(): Hotkey | undefined {
    // React empties the ref while the button is suspended.
    return this.args.ref.current ? this.args.hotkey : undefined;
  }

  get takesHotkey(): boolean {
    const { source, buffer } = this.args;
    return !this.element.matches(':disabled') && (!source?.scope.paused || buffer > 0);
  }

  /** Gives whether a click has spent a charge at once. If not, it may yet do so from the buffer, or when other tabs agree. */
  press(): boolean {
    const { source, buffer } = this.args;
    if (!source) return false;
    if (buffer > 0 || source.readyIn === 0) dropRivalPresses(source);
    const spent = !source.scope.paused && source.claim();
    if (spent === true) return true;
    if (spent) this.claiming = guard(source, () => this.awaitClaim(spent), undefined);
    else if (buffer > 0)
      this.buffered = new BufferedPress(source, buffer, this.triggerLate, () => this.mayBeUnmounting);
    return false;
  }

  pressByKey(event: KeyboardEvent): void {
    this.hold(event.code || event.key, true);
    this.args.ref.current?.click();
  }

  protected update(args: InputArgs): void {
    if (args.disabled || args.source !== this.args?.source) this.buffered?.drop();
    this.args = args;
  }

  protected override setShown(shown: boolean): void {
    if (!shown) {
      this.buffered?.drop();
      this.releaseAll();
    }
    this.detach?.();
    this.detach = undefined;
    const element = this.args.ref.current;
    const page = element?.ownerDocument.defaultView;
    if (!shown || !element || !page) return;
    const stops = [
      addHotkeyTarget(page, this),
      listen(element, 'pointerdown', this.onPointerDown),
      listen(element, 'pointermove', (event: PointerEvent) => isLeftInChord(event, true) && this.onPointerDown(event)),
      listen(element, 'keydown', this.onKeyDown),
      // Space may come up after a blur has ended its hold, and the browser would click then.
      listen(
        element,
        'keyup',
        (event: KeyboardEvent) => this.args.pressesOnDown && event.key === ' ' && event.preventDefault(),
      ),
      listen(element, 'click', this.onClick),
      listen(element, 'blur', this.onBlur),
    ];
    this.detach = () => stops.forEach((stop) => stop());
  }

  protected override onUnmount(): void {
    this.setShown(false);
  }

  private get now(): number {
    return (this.args.source?.scope ?? this.scope).timeLine.now;
  }

  private async awaitClaim(spent: Promise<boolean>): Promise<void> {
    // By the answer, the button may be another skill's.
    const { onTrigger } = this.args;
    const hasSpent = await spent.finally(() => (this.claiming = undefined));
    if (hasSpent) this.triggerLate(onTrigger);
  }

  /** For a press whose click is over, and so has submitted nothing. */
  private readonly triggerLate = (onTrigger = this.args.onTrigger): void => {
    const button = this.args.ref.current;
    onTrigger?.();
    if (button?.type === 'submit') button.form?.requestSubmit(button);
  };

  private readonly onPointerDown = (event: PointerEvent): void => {
    const { element } = this;
    if (event.button !== 0 || element.matches(':disabled')) return;
    focusedByPointer.add(element);
    // A hold that a blur has ended may still end in a click.
    this.ignoreClicksUntil = this.args.pressesOnDown ? Infinity : -Infinity;
    // A browser makes no click of a finger while another is down.
    this.hold(event.pointerId, this.args.pressesOnDown || (event.pointerType === 'touch' && !event.isPrimary));
    if (this.args.pressesOnDown) element.click();
  };

  /** Space or Enter on the focused button. */
  private readonly onKeyDown = (event: KeyboardEvent): void => {
    // After a click these may be another button's hotkey, which the page's listener has yet to see.
    if (!isPressKey(event) || isHotkeyPress(this.element.ownerDocument.defaultView!, event)) return;
    const { pressesOnDown } = this.args;
    // The browser would click for each repeat of Enter.
    if (pressesOnDown || (event.repeat && event.key === 'Enter')) event.preventDefault();
    if (event.repeat) return;
    this.hold(event.code || event.key, pressesOnDown);
    if (pressesOnDown) this.element.click();
  };

  private readonly onClick = (event: MouseEvent): void => {
    // A click from a key, or from code, has a count of 0.
    if (event.detail === 0 || event.timeStamp > this.ignoreClicksUntil) return;
    this.ignoreClicksUntil = -Infinity;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  private readonly onBlur = (): void => {
    // The window's own blur leaves the focus where it is.
    const element = this.args.ref.current;
    if (element && element.ownerDocument.activeElement !== element) focusedByPointer.delete(element);
  };

  private hold(holder: Holder, ignoresClick: boolean): void {
    if (this.holders.size === 0) {
      // The last hold's release is reported before the next press.
      if (this.buffered?.onEnd) this.buffered.drop();
      this.heldSince = this.now;
      this.watchPage(this.element.ownerDocument.defaultView!);
    }
    this.holders.set(holder, ignoresClick);
  }

  /** Listens to the whole page while it is held, since a pointer or the focus may have moved away by its release. */
  private watchPage(page: Window): void {
    const stops = [
      listen(page, 'pointerdown', this.onOtherPointer, true),
      listen(page, 'pointerup', this.onPointerUp, true),
      listen(
        page,
        'pointermove',
        (event: PointerEvent) => isLeftInChord(event, false) && this.onPointerUp(event),
        true,
      ),
      listen(page, 'pointercancel', ({ pointerId }: PointerEvent) => this.release(pointerId), true),
      listen(page, 'keyup', this.onKeyUp, true),
      listen(page, 'blur', this.releaseAll),
    ];
    this.unwatchPage = () => stops.forEach((stop) => stop());
  }

  private readonly onOtherPointer = ({ pointerType, isPrimary }: PointerEvent): void => {
    if (pointerType !== 'touch' || isPrimary) return;
    for (const holder of this.holders.keys()) if (typeof holder === 'number') this.holders.set(holder, true);
  };

  private readonly onPointerUp = ({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void => {
    const ignoresClick = this.holders.get(pointerId);
    // The release comes first, as it does before the browser's own click.
    this.release(pointerId);
    const element = this.args.ref.current;
    if (!element || !ignoresClick) return;
    this.ignoreClicksUntil = timeStamp + CLICK_WAIT_MS;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOver = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (isOver && !this.args.pressesOnDown) element.click();
  };

  private readonly onKeyUp = (event: KeyboardEvent): void => {
    const holder = event.code || event.key;
    // Firefox clicks the focused button when Space comes up, even if its going down was prevented.
    if (this.holders.get(holder) && isPressKey(event)) event.preventDefault();
    // A Mac sends no release of a key while Command is down.
    const keys = event.key === 'Meta' ? [...this.holders.keys()].filter((each) => typeof each === 'string') : [holder];
    for (const key of keys) this.release(key);
  };

  private readonly releaseAll = (): void => [...this.holders.keys()].forEach((holder) => this.release(holder));

  private release(holder: Holder): void {
    if (!this.holders.delete(holder) || this.holders.size > 0) return;
    this.unwatchPage?.();
    const heldMs = Math.max(0, tidy(this.now - this.heldSince));
    const report = (): void => {
      const { onRelease, source } = this.args;
      if (onRelease && !this.mayBeUnmounting) guard(source ?? this.scope, onRelease, heldMs);
    };
    // A charge that `onTrigger` begins would never end if its release came first.
    if (!this.args.pressesOnDown) report();
    else if (this.buffered?.isWaiting) this.buffered.onEnd = report;
    else if (this.claiming) void this.claiming.then(report);
    else report();
  }
}

/** While another button of the mouse is down, the left one's going down or up comes as a move. */
function isLeftInChord({ button, buttons, pointerType }: PointerEvent, isDown: boolean): boolean {
  return pointerType === 'mouse' && button === 0 && buttons > 1 && !!(buttons & 1) === isDown;
}

/** Gives a function that removes the listener. */
function listen<Type extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Type) => void,
  capture = false,
): () => void {
  target.addEventListener(type, listener as EventListener, capture);
  return () => target.removeEventListener(type, listener as EventListener, capture);
}
