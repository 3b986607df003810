import type { Size } from '../picture/picture.js';

type OnSize = (size: Size) => void;

const watchers = /* @__PURE__ */ new WeakMap<Element, OnSize>();
/** An observer reports in the frames of the window that made it, so each window has its own. */
const observers = /* @__PURE__ */ new WeakMap<Document, ResizeObserver>();

/** Tells an element's size, without forcing layout. Gives a function that stops it. */
export function watchSize(element: Element, onSize: OnSize): (() => void) | undefined {
  const page = element.ownerDocument;
  const view = page.defaultView;
  if (!view?.ResizeObserver) return undefined;
  const observer =
    observers.get(page) ??
    new view.ResizeObserver((entries) => {
      const density = view.devicePixelRatio;
      for (const { target, contentRect } of entries) {
        const { left, width, height } = contentRect;
        watchers.get(target)?.({
          width: width * density,
          height: height * density,
          density,
          outerWidth: width + 2 * left,
        });
      }
    });
  observers.set(page, observer);
  watchers.set(element, onSize);
  observer.observe(element);
  return () => {
    watchers.delete(element);
    observer.unobserve(element);
  };
}
