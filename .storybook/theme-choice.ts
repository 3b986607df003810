export type ThemeChoice = 'system' | 'light' | 'dark';

// The choice is kept in storage, where the toolbar, the stories' frame and other tabs all see it. It is no Storybook
// global, since a change of those remounts a docs page and restarts its demo.
const KEY = 'tickloom-playground-theme';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function getThemeChoice(): ThemeChoice {
  const stored = localStorage.getItem(KEY);
  return stored === 'light' || stored === 'dark' ? stored : 'system';
}

export function setThemeChoice(choice: ThemeChoice): void {
  localStorage.setItem(KEY, choice);
  // The browser tells only the other frames.
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

/** The scheme in force: the one chosen, or else the system's. */
export function getColorScheme(): 'light' | 'dark' {
  const choice = getThemeChoice();
  if (choice !== 'system') return choice;
  return systemIsDark.matches ? 'dark' : 'light';
}

/** Calls the listener when the choice or the system's scheme may have changed. Gives a function that stops it. */
export function subscribeToTheme(listener: () => void): () => void {
  addEventListener('storage', listener);
  systemIsDark.addEventListener('change', listener);
  return () => {
    removeEventListener('storage', listener);
    systemIsDark.removeEventListener('change', listener);
  };
}
