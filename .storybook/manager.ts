import { addons, types } from 'storybook/manager-api';
import { themeFor } from './themes.ts';
import { ThemeTool, TimeTool } from './toolbar.tsx';

addons.setConfig({
  theme: themeFor('system'),
  toolbar: { zoom: { hidden: true } },
  layoutCustomisations: { showPanel: ({ storyId }, byDefault) => storyId !== 'welcome--welcome' && byDefault },
});

addons.register('tickloom', () => {
  addons.add('tickloom/time', { type: types.TOOL, title: 'Time', render: TimeTool });
  addons.add('tickloom/theme', { type: types.TOOL, title: 'Theme', render: ThemeTool });
});
