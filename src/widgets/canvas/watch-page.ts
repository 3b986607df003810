/**
 * Tells of what may change how a canvas should look, with no polling: an attribute of it or of an ancestor, a new
 * style sheet, the colour scheme and the pixel ratio. Gives a function that stops it.
 *
 * @param onLoss Called when what is drawn is out of date whatever the theme: a font has come, or the pixels were lost.
 */
export function watchPage(canvas: HTMLCanvasElement, onChange: () => void, onLoss: () => void): () => void {
  const page = canvas.ownerDocument;
  const view = page.defaultView;
  if (!view) return () => {};
  const observer = new view.MutationObserver(onChange);
  // A shadow root has no parent, but a host.
  for (let node: Node | null = canvas; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    observer.observe(node, { attributes: true });
  }
  if (page.head) observer.observe(page.head, { attributes: true, childList: true, subtree: true, characterData: true });

  const queries = ['prefers-color-scheme: dark', 'forced-colors: active', `resolution: ${view.devicePixelRatio}dppx`];
  const listeners: [EventTarget | undefined, string, () => void][] = [
    [page.head, 'load', onChange],
    [view, 'resize', onChange],
    [page.fonts, 'loadingdone', onLoss],
    [canvas, 'contextrestored', onLoss],
  ];
  for (const query of queries) listeners.push([view.matchMedia?.(`(${query})`), 'change', onChange]);
  for (const [target, type, listener] of listeners) target?.addEventListener(type, listener, true);
  return () => {
    observer.disconnect();
    for (const [target, type, listener] of listeners) target?.removeEventListener(type, listener, true);
  };
}
