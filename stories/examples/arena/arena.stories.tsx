import type { Meta, StoryObj } from '@storybook/react-vite';
import { Arena } from './arena.tsx';

/** A one-minute boss fight on the public API alone. Start reading at `arena.tsx`, then `use-skills.ts` and `boss.tsx`. */
const meta: Meta<typeof Arena> = { title: 'Examples/Arena', component: Arena };
export default meta;

export const Play: StoryObj<typeof Arena> = { name: 'Arena' };
