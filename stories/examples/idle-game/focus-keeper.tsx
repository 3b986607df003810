import { type FocusEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';

/** Takes the focus when the control that had it is removed, as all are when the game loads or moves to another tab. */
export function FocusKeeper({ children }: { children: ReactNode }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<Element>(null);
  useEffect(() => {
    const element = root.current!;
    const observer = new MutationObserver(() => {
      if (lastFocused.current?.isConnected !== false) return;
      lastFocused.current = null;
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  const remember = ({ target }: FocusEvent): void => void (lastFocused.current = target);
  return (
    <div ref={root} className="stack" role="group" aria-label="Colony" tabIndex={-1} onFocus={remember}>
      {children}
    </div>
  );
}
