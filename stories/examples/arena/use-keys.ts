import { useEffect } from 'react';

/** Calls the handler named by a key's `KeyboardEvent.key`, from anywhere on the page but a field. */
export function useKeys(handlers: Record<string, () => void>): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const handler = handlers[event.key];
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      if (!handler || event.repeat || isModified || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      handler();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });
}
