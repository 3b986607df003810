import type { Scope } from './scope.js';

/** Hears events on the window, if there is one, ahead of any handler that stops them. Gives a function that stops it. */
export function onWindow(types: readonly string[], listener: (event: Event) => void, passive = true): () => void {
  const page = globalThis.document?.defaultView;
  for (const type of types) page?.addEventListener(type, listener, { capture: true, passive });
  return () => types.forEach((type) => page?.removeEventListener(type, listener, true));
}

/** Hears that the page was hidden or shown. It asks the scope's clock, so that a test clock can play that. */
export function onVisibilityChange({ loop }: Scope, listener: () => void): () => void {
  loop.setMember(loop.visibilityListeners, listener, true);
  return () => loop.setMember(loop.visibilityListeners, listener, false);
}

/** Gives one function that calls all of these. */
export function stopAll(...stops: (() => void)[]): () => void {
  return () => stops.forEach((stop) => stop());
}
