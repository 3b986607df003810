import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleDocs } from '../../support/sample-docs.tsx';
import candy from './candy.css?raw';
import { TwoHuds } from './hud.tsx';
import hud from './hud.tsx?raw';
import layout from './layout.css?raw';
import terminal from './terminal.css?raw';

const meta = {
  title: 'Widgets/Theming',
  component: TwoHuds,
  tags: ['autodocs'],
  args: { paused: false },
  parameters: sampleDocs({
    about: 'The same markup twice. Each look is made of CSS variables and data attributes alone.',
    manual: 'widgets#theming',
    files: { 'hud.tsx': hud, 'terminal.css': terminal, 'candy.css': candy, 'layout.css': layout },
  }),
} satisfies Meta<typeof TwoHuds>;

export default meta;

export const TwoLooks: StoryObj<typeof meta> = {};
