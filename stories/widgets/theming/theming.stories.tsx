import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleDocs } from '../../support/sample-docs.tsx';
import candy from './candy.css?raw';
import { Hud } from './hud.tsx';
import hud from './hud.tsx?raw';
import terminal from './terminal.css?raw';
import './layout.css';

const meta = {
  title: 'Widgets/Theming',
  tags: ['autodocs'],
  args: { paused: false },
  render: ({ paused }) => (
    <div className="themes">
      <Hud theme="terminal" paused={paused} />
      <Hud theme="candy" paused={paused} />
    </div>
  ),
  parameters: sampleDocs({
    about: 'The same markup twice. Each look is made of CSS variables and data attributes alone.',
    manual: 'widgets',
    files: { 'hud.tsx': hud, 'terminal.css': terminal, 'candy.css': candy },
  }),
} satisfies Meta<{ paused: boolean }>;

export default meta;

export const TwoLooks: StoryObj<typeof meta> = {};
