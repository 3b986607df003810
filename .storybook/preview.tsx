import type { Decorator, Preview } from '@storybook/react-vite';
import 'tickloom/styles.css';
import '../stories/support/page.css';
import { withVisit } from '../stories/support/visit/with-visit.tsx';
import './preview.css';
import { nameControlTypes } from './control-types.ts';
import { ErrorNotice } from './error-notice.tsx';
import { followHeadingLinks } from './heading-links.ts';
import { HotkeyNotice } from './hotkey-notice.tsx';
import { keepArgsThroughReload } from './kept-args.ts';
import { StoryTime } from './story-time.tsx';
import { getColorScheme, subscribeToTheme } from './theme-choice.ts';
import { ThemedDocs } from './themed-docs.tsx';

/** Colours of the page and of the widgets follow `color-scheme`. */
function applyColorScheme(): void {
  document.documentElement.style.colorScheme = getColorScheme();
}

applyColorScheme();
subscribeToTheme(applyColorScheme);
followHeadingLinks();
void keepArgsThroughReload();

const withNotices: Decorator = (Story, { args }) => (
  <HotkeyNotice>
    <ErrorNotice args={args}>
      <Story />
    </ErrorNotice>
  </HotkeyNotice>
);

const withToolbar: Decorator = (Story, { parameters, viewMode }) => (
  <StoryTime clock={parameters.clock ?? 'manual'} realTime={!!parameters.realTime} isOnDocsPage={viewMode === 'docs'}>
    <Story />
  </StoryTime>
);

const preview: Preview = {
  // The innermost comes first.
  decorators: [withNotices, withVisit, withToolbar],
  argTypesEnhancers: [nameControlTypes],
  // The notice catches errors that would otherwise fail a story's test.
  afterEach({ canvasElement }) {
    const notice = canvasElement.querySelector('.error-notice');
    if (notice && import.meta.env.MODE === 'test') throw new Error(`The story shows an error: ${notice.textContent}`);
  },
  initialGlobals: {
    // The checks block the page, which shows as a stall. Tests always run them; the playground does when asked.
    a11y: { manual: import.meta.env.MODE !== 'test' },
  },
  parameters: {
    a11y: { test: 'error' },
    actions: { disable: true },
    interactions: { disable: true },
    controls: { disableSaveFromUI: true },
    docs: { container: ThemedDocs },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Install',
          'Hooks',
          [
            'Basics',
            ['TimerProvider', 'useTimeout', 'useRepeat', 'useFrameTimer', 'useSequence', 'useWait'],
            'Everyday',
            [
              'useAutosave',
              'useSessionTimeout',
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
            ['usePersistedTimer', 'usePersistedGame'],
            'Messages and workers',
          ],
          'Widgets',
          'Examples',
          'Manual',
          [
            'Getting started',
            'Hooks',
            'Time',
            'Values',
            'Everyday',
            'Clocks',
            'Scheduler',
            'Widgets',
            'Canvas',
            'Games',
            'Button',
            'Animation',
            'Engines',
            'Messages and workers',
            'Saving',
            'Offline progress',
            'Multiplayer',
            'Autosave and sessions',
            'Recipes',
          ],
        ],
      },
    },
  },
};

export default preview;
