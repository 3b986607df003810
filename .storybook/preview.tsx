import type { Decorator, Preview } from '@storybook/react-vite';
import 'tickloom/styles.css';
import '../stories/support/page.css';
import { StoryTime } from './story-time.tsx';
import { ThemedDocs } from './themed-docs.tsx';
import { applyColorScheme } from './themes.ts';
import { INITIAL_STATE, type ToolbarState } from './toolbar-state.ts';

const withToolbar: Decorator = (Story, { globals, parameters }) => {
  const { time, speed, theme } = globals as ToolbarState;
  applyColorScheme(theme);
  return (
    <StoryTime clock={parameters.clock ?? 'manual'} paused={time === 'paused'} scale={Number(speed) / 100}>
      <Story />
    </StoryTime>
  );
};

const preview: Preview = {
  decorators: [withToolbar],
  initialGlobals: { ...INITIAL_STATE },
  parameters: {
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    docs: { container: ThemedDocs },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Hooks',
          [
            'TimerProvider',
            'useTimeout',
            'useRepeat',
            'useFrameTimer',
            'useSequence',
            'useWait',
            'Nested scopes',
            'useEveryFrame',
          ],
          'Widgets',
          'Examples',
          'Manual',
          ['Getting started', 'Time', 'Hooks', 'Scheduler', 'Widgets', 'Games', 'Messages and workers', 'Saving'],
        ],
      },
    },
  },
};

export default preview;
