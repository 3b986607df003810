import { create, type ThemeVars } from 'storybook/theming';

const shared = {
  brandTitle: 'tickloom',
  fontBase: 'ui-sans-serif, system-ui, "Segoe UI", sans-serif',
  fontCode: 'ui-monospace, "Cascadia Code", Menlo, Consolas, monospace',
  appBorderRadius: 10,
};

/** Storybook computes shades from these, so they cannot be the variables of stories/support/page.css. */
export const THEMES: Record<'light' | 'dark', ThemeVars> = {
  light: create({
    ...shared,
    base: 'light',
    colorSecondary: '#4f46e5',
    barSelectedColor: '#4f46e5',
    appBg: '#f0f1f8',
    appContentBg: '#f8f8fc',
    appPreviewBg: '#f8f8fc',
    textColor: '#1b1d2e',
  }),
  dark: create({
    ...shared,
    base: 'dark',
    colorSecondary: '#8b93ff',
    barSelectedColor: '#8b93ff',
    appBg: '#0b0c15',
    appContentBg: '#10121d',
    appPreviewBg: '#10121d',
    barBg: '#181b2a',
    inputBg: '#181b2a',
    textColor: '#e9ebf7',
  }),
};
