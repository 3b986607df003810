type OnSize = (width: number, height: number) => void;

const watchers = /* @__PURE__ */ new WeakMap<Element, OnSize>();
let observer: ResizeObserver | undefined;

/** Tells an element's size in device pixels, without forcing layout, from one observer for the page. Gives a function that stops it. */
export function watchSize(element: Element, onSize: OnSize): (() => void) | undefined {
  if (typeof ResizeObserver === 'undefined') return undefined;
  const shared = (observer ??= new ResizeObserver((entries) => {
    const density = devicePixelRatio;
    for (const { target, contentRect } of entries) {
      watchers.get(target)?.(contentRect.width * density, contentRect.height * density);
    }
  }));
  watchers.set(element, onSize);
  shared.observe(element);
  return () => {
    watchers.delete(element);
    shared.unobserve(element);
  };
}
