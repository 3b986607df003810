type Listener = (event: Event) => void;

const listenersByType = /* @__PURE__ */ new Map<string, Set<Listener>>();

function dispatch(event: Event): void {
  const listeners = listenersByType.get(event.type)!;
  for (const listener of [...listeners]) if (listeners.has(listener)) listener(event);
}

/**
 * Listens to the window until the returned function is called. All who listen for one type share one real listener,
 * since a browser takes linear time to add or remove each of its own.
 */
export function onPageEvent(type: string, listener: Listener): () => void {
  const page = globalThis.document?.defaultView;
  const listeners = listenersByType.get(type) ?? new Set();
  listenersByType.set(type, listeners);
  if (listeners.size === 0) page?.addEventListener(type, dispatch);
  const own: Listener = (event) => listener(event);
  listeners.add(own);
  return () => {
    if (listeners.delete(own) && listeners.size === 0) page?.removeEventListener(type, dispatch);
  };
}
