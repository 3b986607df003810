type OnAnswer = (isNear: boolean) => void;

/** `scrollMargin` is the same margin, for a box that scrolls within the page. */
const NEAR = { rootMargin: '400px', scrollMargin: '400px' };

const watchers = /* @__PURE__ */ new WeakMap<Element, OnAnswer>();
const observers = /* @__PURE__ */ new WeakMap<Document, IntersectionObserver>();

/**
 * Tells whether an element is in or near the viewport, without forcing layout, and stops as soon as it is: each element that
 * is observed costs every frame a check. Gives a function that stops it sooner.
 */
export function watchUntilNearViewport(element: Element, onAnswer: OnAnswer): (() => void) | undefined {
  const page = element.ownerDocument;
  const view = page.defaultView;
  if (!view?.IntersectionObserver) return undefined;
  const observer: IntersectionObserver =
    observers.get(page) ??
    new view.IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) observer.unobserve(target);
        watchers.get(target)?.(isIntersecting);
      }
    }, NEAR);
  observers.set(page, observer);
  watchers.set(element, onAnswer);
  observer.observe(element);
  return () => {
    watchers.delete(element);
    observer.unobserve(element);
  };
}
