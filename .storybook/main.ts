import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';

const config: StorybookConfig = {
  stories: ['../stories/**/*.stories.tsx', '../stories/**/*.mdx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  framework: { name: '@storybook/react-vite', options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } } },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // Storybook drops the `build` options of a Vite config file, so they are given here.
  viteFinal: (viteConfig) =>
    mergeConfig(viteConfig, {
      build: {
        // Older targets rewrite `light-dark()` into a form that ignores a `color-scheme` set at run time.
        cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
        chunkSizeWarningLimit: 2000,
      },
    }),
  features: {
    backgrounds: false,
    // It reads every element's computed style on each change of the DOM, which a running timer makes all the time.
    highlight: false,
    measure: false,
    outline: false,
    viewport: false,
    sidebarOnboardingChecklist: false,
    menuOnboardingChecklist: false,
  },
};

export default config;
