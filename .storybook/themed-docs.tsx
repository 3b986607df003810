import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { type PropsWithChildren, type ReactElement, useSyncExternalStore } from 'react';
import { getColorScheme, subscribeToTheme } from './theme-choice.ts';
import { THEMES } from './themes.ts';

/** Makes docs pages follow the theme switch. */
export function ThemedDocs({ context, children }: PropsWithChildren<DocsContainerProps>): ReactElement {
  const scheme = useSyncExternalStore(subscribeToTheme, getColorScheme);
  return (
    <DocsContainer context={context} theme={THEMES[scheme]}>
      {children}
    </DocsContainer>
  );
}
