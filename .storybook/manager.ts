import { addons, types } from 'storybook/manager-api';
import { themeFor } from './themes.ts';
import { ThemeTool, TimeTool } from './toolbar.tsx';

/** These stories have no controls, and need the room. */
const WITHOUT_CONTROLS = /^(welcome|examples-arena|widgets-gallery|widgets-stress-test)--/;

addons.setConfig({
  theme: themeFor('system'),
  toolbar: { zoom: { hidden: true } },
  layoutCustomisations: { showPanel: ({ storyId }, byDefault) => !WITHOUT_CONTROLS.test(storyId) && byDefault },
});

addons.register('tickloom', () => {
  addons.add('tickloom/time', { type: types.TOOL, title: 'Time', render: TimeTool });
  addons.add('tickloom/theme', { type: types.TOOL, title: 'Theme', render: ThemeTool });
});
