import type { Meta, StoryObj } from '@storybook/react-vite';
import { visit } from '../support/visit/visit.ts';
import icons from './code/icons.tsx?raw';
import { SkillBar } from './code/skill-bar.tsx';
import code from './code/skill-bar.tsx?raw';
import { onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/CooldownButton',
  component: SkillBar,
  tags: ['autodocs'],
  args: { recharge: '4s', maxCharges: 3, rate: 1 },
  argTypes: {
    recharge: TEXT,
    maxCharges: { control: { type: 'range', min: 1, max: 5 } },
    rate: { control: { type: 'range', min: 0.5, max: 4, step: 0.5 } },
  },
  ...onStand(
    'A button that spends a charge. These two share a global cooldown: press them, or Q and W.',
    {
      'skill-bar.tsx': code,
      'icons.tsx': icons,
    },
    'button',
  ),
} satisfies Meta<typeof SkillBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ press, sees, userEvent }, clock) => {
    await press(/^Bolt/);
    await userEvent.keyboard('w');
    await sees('output', 'Last cast: Bolt');
    await clock.advance('1s');
    await userEvent.keyboard('w');
    await sees('output', 'Last cast: Heal');
    await clock.advance('1s');
    await userEvent.keyboard('q');
    await sees('output', 'Last cast: Bolt');
  }),
};
