import { Alarm } from '../kernel/alarm.js';
import type { Scope } from '../kernel/scope.js';

/** What happens to the page that concerns a save. */
export interface PageListener {
  /** The storage may hold something new under this key, or with none under any. */
  onStored(key: string | null | undefined): void;
  /** It is being hidden, and may be discarded with no further event. It is not `active` once it is frozen or left. */
  onLeave(active: boolean): void;
  onReturn(): void;
}

/** Gives a function that stops it. */
export function watchPageLife(listener: PageListener): () => void {
  const page = globalThis.document;
  const leave = (): void => listener.onLeave(false);
  const comeBack = (): void => listener.onReturn();
  const listeners: [EventTarget | null | undefined, string, (event: Partial<StorageEvent>) => void][] = [
    // The event's own value may be stale by now, so it only says where to look.
    [page?.defaultView, 'storage', ({ key }) => listener.onStored(key)],
    [page?.defaultView, 'visibilitychange', () => (page.hidden ? listener.onLeave(true) : comeBack())],
    [page?.defaultView, 'pagehide', leave],
    [page?.defaultView, 'pageshow', comeBack],
    [page, 'freeze', leave],
    [page, 'resume', comeBack],
  ];
  for (const [target, type, each] of listeners) target?.addEventListener(type, each);
  return () => listeners.forEach(([target, type, each]) => target?.removeEventListener(type, each));
}

/**
 * Calls back once a save may be read: when the page is no longer prerendered, and the wall time is known. That may be at
 * once. Gives a function that stops it.
 */
export function whenReadable(scope: Scope, callback: () => void): () => void {
  const page = globalThis.document as (Document & { prerendering?: boolean }) | undefined;
  const alarm = new Alarm(check);
  const stop = (): void => {
    alarm.clear();
    page?.removeEventListener('prerenderingchange', check);
  };
  function check(): void {
    stop();
    scope.wall.read();
    if (page?.prerendering) page.addEventListener('prerenderingchange', check);
    else if (scope.wall.isKnown) callback();
    else alarm.set(scope.wall.line, 0);
  }
  check();
  return stop;
}
