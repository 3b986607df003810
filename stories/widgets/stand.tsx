import type { ArgTypes, Decorator, Parameters } from '@storybook/react-vite';
import '../support/controls.css';
import { sampleDocs } from '../support/sample-docs.tsx';
import './stand.css';

export const TEXT: ArgTypes[string] = { control: 'text' };
export const DIRECTION: ArgTypes[string] = { control: 'inline-radio', options: ['drain', 'fill'] };

/** With `parameters.ownButtons`, the playground's look for buttons is kept off those of the widget. */
const withStand: Decorator = (Story, { parameters }) => (
  <div className={parameters.ownButtons ? 'card stand' : 'card controls stand'}>
    <Story />
  </div>
);

/** The part of a widget's story file that shows its sample, with a docs page. */
export function onStand(
  about: string,
  files: Record<string, string>,
  manual = 'widgets',
): { decorators: Decorator[]; parameters: Parameters } {
  return { decorators: [withStand], parameters: sampleDocs({ about, files, manual }) };
}
