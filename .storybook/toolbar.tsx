// Storybook compiles its own interface with the classic JSX transform, which needs `React` in scope.
import React, { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { Button, Select } from 'storybook/internal/components';
import { useAddonState, useStorybookApi } from 'storybook/manager-api';
import { getColorScheme, getThemeChoice, setThemeChoice, subscribeToTheme, type ThemeChoice } from './theme-choice.ts';
import { THEMES } from './themes.ts';
import { EVENTS, NORMAL_PACE, type Pace } from './toolbar-state.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10].map((scale) => ({ value: scale, title: `${scale}×` }));

const THEME_CHOICES = [
  { value: 'system', title: 'System' },
  { value: 'light', title: 'Light' },
  { value: 'dark', title: 'Dark' },
];

const ICONS = {
  play: 'M3 1.5v11L12.5 7z',
  pause: 'M2.5 2h3v10h-3zM8.5 2h3v10h-3z',
  step: 'M2 2v10l7-5zM10 2h2v10h-2z',
  speed: 'M0.5 2.5v9L7 7zM7 2.5v9L13.5 7z',
  theme: 'M7 1a6 6 0 1 0 0 12A6 6 0 0 0 7 1zM7 2.2a4.8 4.8 0 0 1 0 9.6z',
};

function Icon({ name }: { name: keyof typeof ICONS }): ReactElement {
  return (
    <svg width="14" height="14" viewBox="0 0 14 14" aria-hidden>
      <path d={ICONS[name]} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}

/** The pace, kept from story to story, and told to each. */
function usePace(): [Pace, (change: Partial<Pace>) => void] {
  const [pace, setPace] = useAddonState('tickloom/time', NORMAL_PACE);
  const api = useStorybookApi();
  const { paused, scale } = pace;
  useEffect(() => {
    const tell = (): void => api.emit(EVENTS.pace, { paused, scale });
    tell();
    return api.on(EVENTS.askPace, tell);
  }, [api, paused, scale]);
  return [pace, (change) => setPace({ ...pace, ...change })];
}

export function TimeTool(): ReactElement {
  const api = useStorybookApi();
  const [{ paused, scale }, update] = usePace();
  return (
    <React.Fragment>
      <Button className="tickloom-pause" variant="ghost" ariaLabel={false} onClick={() => update({ paused: !paused })}>
        <Icon name={paused ? 'play' : 'pause'} />
        <span style={{ minWidth: '4.2em', textAlign: 'left' }}>{paused ? 'Resume' : 'Pause'}</span>
      </Button>
      <Button
        variant="ghost"
        ariaLabel={false}
        tooltip={paused ? 'Let one frame pass' : 'Pause, then go frame by frame'}
        onClick={() => (paused ? api.emit(EVENTS.step) : update({ paused: true }))}
      >
        <Icon name="step" />
        Step
      </Button>
      <Select
        ariaLabel="Speed of time"
        icon={<Icon name="speed" />}
        options={SPEEDS}
        defaultOptions={scale}
        onSelect={(value) => update({ scale: Number(value) })}
      />
    </React.Fragment>
  );
}

export function ThemeTool(): ReactElement {
  const api = useStorybookApi();
  const choice = useSyncExternalStore(subscribeToTheme, getThemeChoice);
  const scheme = useSyncExternalStore(subscribeToTheme, getColorScheme);
  useEffect(() => api.setOptions({ theme: THEMES[scheme] }), [api, scheme]);
  return (
    <Select
      ariaLabel="Theme"
      icon={<Icon name="theme" />}
      options={THEME_CHOICES}
      defaultOptions={choice}
      onSelect={(value) => setThemeChoice(value as ThemeChoice)}
    />
  );
}
