import type { Decorator, Preview } from '@storybook/react-vite';
import 'tickloom/styles.css';
import '../stories/support/page.css';
import './preview.css';
import { StoryTime } from './story-time.tsx';
import { ThemedDocs } from './themed-docs.tsx';
import { applyColorScheme } from './themes.ts';

const withToolbar: Decorator = (Story, { globals, parameters }) => {
  applyColorScheme(globals.theme);
  return (
    <StoryTime clock={parameters.clock ?? 'manual'}>
      <Story />
    </StoryTime>
  );
};

const preview: Preview = {
  decorators: [withToolbar],
  initialGlobals: {
    theme: 'system',
    // The checks block the page, which shows as a stall. Tests always run them; the playground does when asked.
    a11y: { manual: import.meta.env.MODE !== 'test' },
  },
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
            'Basics',
            ['TimerProvider', 'useTimeout', 'useRepeat', 'useFrameTimer', 'useSequence', 'useWait'],
            'Everyday',
            [
              'useDebouncedCallback',
              'useDebouncedValue',
              'useThrottledCallback',
              'useThrottledValue',
              'usePoll',
              'useIdle',
              'useDelayedFlag',
              'useNow',
              'useTimeAgo',
              'useSchedule',
            ],
            'Showing time',
            ['useCountdown', 'useStopwatch', 'useTimerState', 'useTimerPaint'],
            'Games',
            ['useCooldown', 'useCooldowns', 'useBuff', 'useRoutine', 'useFixedStep'],
            'Animation',
            ['useEveryFrame', 'useTween', 'useScopeAnimations'],
            'Scopes',
            ['Nested scopes', 'useTimerScope', 'useScheduler'],
            'Saving',
            'Messages and workers',
          ],
          'Widgets',
          'Examples',
          'Manual',
          [
            'Getting started',
            'Time',
            'Hooks',
            'Scheduler',
            'Widgets',
            'Games',
            'Button',
            'Animation',
            'Engines',
            'Messages and workers',
            'Saving',
          ],
        ],
      },
    },
  },
};

export default preview;
