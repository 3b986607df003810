import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { type PropsWithChildren, type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import { applyColorScheme, onSystemThemeChange, themeFor } from './themes.ts';
import type { ThemeChoice } from './toolbar-state.ts';

/** Makes docs pages follow the theme switch. A page with no story has no decorator to do it. */
export function ThemedDocs({ context, children }: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { channel } = context;
  const choice = useSyncExternalStore(
    (notify) => {
      channel.on(GLOBALS_UPDATED, notify);
      return () => channel.off(GLOBALS_UPDATED, notify);
    },
    () => {
      const [event]: [{ globals: { theme?: ThemeChoice } }?] =
        channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS) ?? [];
      return event?.globals.theme ?? 'system';
    },
  );
  const theme = useSyncExternalStore(onSystemThemeChange, () => themeFor(choice));
  useEffect(() => applyColorScheme(choice), [choice]);

  return (
    <DocsContainer context={context} theme={theme}>
      {children}
    </DocsContainer>
  );
}
