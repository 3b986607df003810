import { type RefObject, useRef } from 'react';
import { useBeforePaint } from '../../react/lifecycle/effects.js';

/**
 * Gives a ref for a row. If the row goes while the focus is in it, the name in the next row takes the focus, or else
 * the one in the row before. It is not a button that takes it, since a key that was meant for this row would press it.
 */
export function useFocusHandover(): RefObject<HTMLTableRowElement | null> {
  const ref = useRef<HTMLTableRowElement>(null);
  useBeforePaint(() => {
    const row = ref.current;
    // React calls this while the row is still in the table.
    return () => {
      if (!row?.contains((row.getRootNode() as Document | ShadowRoot).activeElement)) return;
      const neighbour = row.nextElementSibling ?? row.previousElementSibling;
      neighbour?.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    };
  }, []);
  return ref;
}
