import { STORY_PREPARED } from 'storybook/internal/core-events';
import type { StoryPreparedPayload } from 'storybook/internal/types';
import { addons, type API, types } from 'storybook/manager-api';
import { CodePanel } from './code-panel.tsx';
import { getColorScheme } from './theme-choice.ts';
import { THEMES } from './themes.ts';
import { ThemeTool, TimeTool } from './toolbar.tsx';

/** These stories have neither controls nor code to copy, and need the room. */
const WITHOUT_PANEL = /^(welcome|examples-arena|widgets-gallery|widgets-stress-test)--/;
const CONTROLS_PANEL = 'addon-controls';
const CODE_PANEL = 'tickloom/code';
const PANEL_WIDTH = 350;
const PANEL_HEIGHT = 300;
const SIDEBAR_WIDTH = 250;
const LEAST_STORY_WIDTH = 360;

/** Where a story would be squeezed, as on a phone on its side, the panel starts closed. The toolbar opens it. */
const hasRoomForPanel = innerWidth >= SIDEBAR_WIDTH + LEAST_STORY_WIDTH + PANEL_WIDTH;

addons.setConfig({
  theme: THEMES[getColorScheme()],
  selectedPanel: CONTROLS_PANEL,
  toolbar: { zoom: { hidden: true } },
  // Below a story, the panel would hide its time line on a laptop's screen.
  layout: {
    panelPosition: 'right',
    navSize: SIDEBAR_WIDTH,
    rightPanelWidth: hasRoomForPanel ? PANEL_WIDTH : 0,
    bottomPanelHeight: hasRoomForPanel ? PANEL_HEIGHT : 0,
    recentVisibleSizes: { navSize: SIDEBAR_WIDTH, rightPanelWidth: PANEL_WIDTH, bottomPanelHeight: PANEL_HEIGHT },
  },
  layoutCustomisations: { showPanel: ({ storyId }, byDefault) => !WITHOUT_PANEL.test(storyId) && byDefault },
});

/** Shows a story's code in place of an empty Controls panel, and goes back for the next story that has controls. */
function skipEmptyControls(api: API): void {
  let hasSkipped = false;
  api.on(STORY_PREPARED, ({ id, argTypes }: StoryPreparedPayload) => {
    if (id !== api.getUrlState().storyId || api.getUrlState().viewMode !== 'story') return;
    const hasControls = Object.values(argTypes).some(({ control, table }) => control && !table?.disable);
    const selected = api.getSelectedPanel();
    if (!hasControls && selected === CONTROLS_PANEL) {
      hasSkipped = true;
      api.setSelectedPanel(CODE_PANEL);
    } else if (hasControls && hasSkipped) {
      hasSkipped = false;
      if (selected === CODE_PANEL) api.setSelectedPanel(CONTROLS_PANEL);
    }
  });
}

/** Storybook moves the focus on 1, 2 and 3, which stories use as hotkeys. */
async function freeDigitKeys(api: API): Promise<void> {
  await api.setShortcut('focusNav', ['alt', '1']);
  await api.setShortcut('focusIframe', ['alt', '2']);
  await api.setShortcut('focusPanel', ['alt', '3']);
}

/** After a link with an anchor Storybook pushes the same address twice, and Back would need two presses. */
function skipRepeatedAddresses(): void {
  const pushState = history.pushState.bind(history);
  history.pushState = (state, unused, url) => {
    if (url && new URL(url, location.href).href === location.href) history.replaceState(state, unused, url);
    else pushState(state, unused, url);
  };
}

skipRepeatedAddresses();

// Added before any addon is registered, so that its tab is not the one that a narrow panel scrolls out of view.
addons.add(CODE_PANEL, { type: types.PANEL, title: 'Code', render: CodePanel });

addons.register('tickloom', (api) => {
  addons.add('tickloom/time', { type: types.TOOL, title: 'Time', render: TimeTool });
  addons.add('tickloom/theme', { type: types.TOOL, title: 'Theme', render: ThemeTool });
  skipEmptyControls(api);
  void freeDigitKeys(api);
});
