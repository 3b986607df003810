import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gallery } from './gallery.tsx';

const meta = { title: 'Widgets/Gallery', component: Gallery } satisfies Meta<typeof Gallery>;

export default meta;

export const EveryState: StoryObj<typeof meta> = { name: 'Gallery' };
