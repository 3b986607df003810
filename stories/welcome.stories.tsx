import type { Meta, StoryObj } from '@storybook/react-vite';
import { WelcomePage } from './welcome/welcome-page.tsx';

const meta = {
  title: 'Welcome',
  component: WelcomePage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof WelcomePage>;

export default meta;

export const Welcome: StoryObj<typeof meta> = {};
