import { createManualClock } from 'tickloom';
import 'tickloom/styles.css';
import { createTestScheduler } from './scheduler.ts';

/** A running timer on a manual clock. */
export function startTimer(ms: number) {
  const clock = createManualClock();
  const scheduler = createTestScheduler({ clock });
  return { clock, scheduler, timer: scheduler.timeout(() => {}, ms) };
}

export function partOf(widget: Element, name: string): Element {
  return widget.querySelector(`[data-part="${name}"]`)!;
}

/** The share of a widget's width that one of its parts covers on screen. */
export function shareCovered(widget: Element, part: string): number {
  const [, cropped = '0'] = /([\d.]+)%/.exec(getComputedStyle(partOf(widget, part)).clipPath) ?? [];
  return (partOf(widget, part).getBoundingClientRect().width / widget.clientWidth) * (1 - Number(cropped) / 100);
}

/** Makes a function that tells whether anything in `element` was written to since its last call. */
export function watchWrites(element: Element): () => boolean {
  const observer = new MutationObserver(() => {});
  observer.observe(element, { subtree: true, attributes: true, childList: true, characterData: true });
  return () => observer.takeRecords().length > 0;
}
