// Storybook compiles its own interface with the classic JSX transform, which needs `React` in scope.
import React, { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { Button, Select } from 'storybook/internal/components';
import { useGlobals, useStorybookApi } from 'storybook/manager-api';
import { onSystemThemeChange, themeFor } from './themes.ts';
import { INITIAL_STATE, STEP_EVENT, type ToolbarState } from './toolbar-state.ts';

const SPEEDS = [10, 25, 50, 100, 200, 400, 1000].map((percent) => ({
  value: String(percent),
  title: `${percent / 100}× speed`,
}));

const THEME_CHOICES = [
  { value: 'system', title: 'System theme' },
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

function useToolbarState(): [ToolbarState, (change: Partial<ToolbarState>) => void] {
  const [globals, update] = useGlobals();
  return [{ ...INITIAL_STATE, ...globals }, update];
}

export function TimeTool(): ReactElement {
  const api = useStorybookApi();
  const [{ time, speed }, update] = useToolbarState();
  const paused = time === 'paused';
  return (
    <React.Fragment>
      <Button variant="ghost" ariaLabel={false} onClick={() => update({ time: paused ? 'running' : 'paused' })}>
        <Icon name={paused ? 'play' : 'pause'} />
        <span style={{ minWidth: '4.2em', textAlign: 'left' }}>{paused ? 'Resume' : 'Pause'}</span>
      </Button>
      <Button
        variant="ghost"
        ariaLabel={false}
        tooltip={paused ? 'Let one frame pass' : 'Pause, then go frame by frame'}
        onClick={() => (paused ? api.emit(STEP_EVENT) : update({ time: 'paused' }))}
      >
        <Icon name="step" />
        Step
      </Button>
      <Select
        key={speed}
        ariaLabel="Speed of time"
        icon={<Icon name="speed" />}
        options={SPEEDS}
        defaultOptions={speed}
        onSelect={(value) => update({ speed: String(value) })}
      />
    </React.Fragment>
  );
}

export function ThemeTool(): ReactElement {
  const api = useStorybookApi();
  const [{ theme: choice }, update] = useToolbarState();
  const theme = useSyncExternalStore(onSystemThemeChange, () => themeFor(choice));
  useEffect(() => api.setOptions({ theme }), [api, theme]);
  return (
    <Select
      key={choice}
      ariaLabel="Theme"
      icon={<Icon name="theme" />}
      options={THEME_CHOICES}
      defaultOptions={choice}
      onSelect={(value) => update({ theme: value as ToolbarState['theme'] })}
    />
  );
}
