import { type ReactElement, type ReactNode, useEffect, useState } from 'react';

function hasDeadHotkeys(): boolean {
  return !document.hasFocus() && document.querySelector('[aria-keyshortcuts]:not([inert] *)') !== null;
}

/** Keys reach a story only while its frame has the focus. Says so, if the story has hotkeys and the focus is elsewhere. */
export function HotkeyNotice({ children }: { children: ReactNode }): ReactElement {
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    const update = (): void => setIsShown(hasDeadHotkeys());
    const listening = new AbortController();
    for (const type of ['focus', 'blur']) addEventListener(type, update, { signal: listening.signal });
    update();
    return () => listening.abort();
  }, []);
  return (
    <>
      {children}
      {isShown && <p className="story-notice hotkey-notice">To use the hotkeys, click the story or tab into it.</p>}
    </>
  );
}
