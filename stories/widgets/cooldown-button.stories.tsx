import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { visit } from '../support/visit/visit.ts';
import { SkillBar } from './code/skill-bar.tsx';
import code from './code/skill-bar.tsx?raw';
import { BOLT_ICON, NO_CONTROL, onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/CooldownButton',
  component: SkillBar,
  tags: ['autodocs'],
  args: { icon: BOLT_ICON, recharge: '4s', maxCharges: 3, rate: 1, onCast: fn() },
  argTypes: {
    icon: NO_CONTROL,
    onCast: NO_CONTROL,
    recharge: TEXT,
    maxCharges: { control: { type: 'range', min: 1, max: 5 } },
    rate: { control: { type: 'range', min: 0.5, max: 4, step: 0.5 } },
  },
  ...onStand('A button that spends a charge. These two share a global cooldown: press them, or Q and W.', {
    'skill-bar.tsx': code,
  }),
} satisfies Meta<typeof SkillBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ args, press, userEvent }, clock) => {
    await press(/^Bolt/);
    await userEvent.keyboard('w');
    await expect(args.onCast).toHaveBeenCalledOnce();
    await clock.advance('1s');
    await userEvent.keyboard('w');
    await clock.advance('1s');
    await userEvent.keyboard('q');
    await expect(args.onCast).toHaveBeenNthCalledWith(2, 'heal');
    await expect(args.onCast).toHaveBeenNthCalledWith(3, 'bolt');
  }),
};
