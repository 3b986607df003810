import { Children, createContext, type ReactNode } from 'react';
import { fittingFontSize, writeFit } from '../text/fit.js';

/** The children as one string, if they are plain text with a digit in it. */
export function plainFigure(children: ReactNode): string | undefined {
  const parts = Children.toArray(children);
  const text = parts.every((part) => typeof part !== 'object') ? parts.join('') : '';
  return /\d/.test(text) ? text : undefined;
}

/**
 * The time that a ring, bar or sweep shows. A progress bar's children are not exposed to screen readers, so it is
 * copied to `aria-valuetext`. A long one is also made to fit.
 */
export class GaugeLabel {
  /** What each `<TimerText>` inside it reads. */
  private readonly times = new Map<Element, string>();
  private root: HTMLElement | null = null;
  private plain: string | undefined;
  private ownValueText: string | undefined;
  /** In CSS pixels. It is 0 for a gauge that does not fit its text. */
  private room = 0;
  private valueText: string | undefined;
  private fontSize: number | undefined;

  /** Call it after each commit of the gauge. */
  commit(root: HTMLElement | null, plain: string | undefined, ownValueText: string | undefined): void {
    this.root = root;
    this.plain = plain;
    this.ownValueText = ownValueText;
    this.write();
  }

  setRoom(room: number): void {
    if (room === this.room) return;
    this.room = room;
    this.write();
  }

  /** With no text, the element has gone. */
  setTime(element: Element, text: string | undefined): void {
    if (text === this.times.get(element)) return;
    if (text === undefined) this.times.delete(element);
    else this.times.set(element, text);
    this.write();
  }

  private write(): void {
    const { root, plain } = this;
    if (!root) return;
    let text = plain;
    // A caption such as "Round 3" can wrap, and a time cannot.
    let longest = plain && !/\s/.test(plain) ? plain : '';
    for (const [element, time] of this.times) {
      // A portal's text is shown elsewhere.
      if (!root.contains(element)) continue;
      text = text ? `${text} ${time}` : time;
      if (time.length > longest.length) longest = time;
    }
    text = this.ownValueText ?? text;
    if (text !== this.valueText) {
      this.valueText = text;
      if (text) root.setAttribute('aria-valuetext', text);
      else root.removeAttribute('aria-valuetext');
    }
    const fontSize = this.room > 0 ? fittingFontSize(longest, this.room) : undefined;
    if (fontSize !== this.fontSize) writeFit(root, (this.fontSize = fontSize));
  }
}

/** The label of the gauge that a `<TimerText>` is inside. */
export const GaugeLabelContext = /* @__PURE__ */ createContext<GaugeLabel | undefined>(undefined);
