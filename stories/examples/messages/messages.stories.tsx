import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import '../../support/controls.css';
import { sampleDocs } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { Radio } from './radio.tsx';
import styles from './radio.css?raw';
import code from './radio.tsx?raw';
import signalCode from './signal.tsx?raw';

const meta = {
  title: 'Examples/Messages',
  component: Radio,
  tags: ['autodocs'],
  parameters: sampleDocs({
    about:
      'Two panels talk over one bus, with a delay. Click a message in flight to cancel it, or change the scene to drop them all.',
    manual: 'messages-and-workers',
    files: { 'radio.tsx': code, 'signal.tsx': signalCode, 'radio.css': styles },
  }),
} satisfies Meta<typeof Radio>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const SceneChangeDropsMessagesInFlight: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ press, sees }, clock) => {
    await press('Drive north');
    await press('Change scene: Moon');
    await press('Change scene: Mars');
    await press('Take a photo');
    await clock.advance('4s');
    await sees('[aria-label="Heard on Mars"]', 'Take a photo');
  }),
};

export const AClickCancelsAMessageInFlight: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find, press, sees }, clock) => {
    await press('Drive north');
    await press('Take a photo');
    await clock.advance('1s');
    await press(/^Drive north \d/);
    await expect(find('.radio-space')).toHaveFocus();
    await clock.advance('3s');
    await sees('[aria-label="Heard on Mars"]', 'Take a photo');
    await expect(find('.radio-space')).toBeEmptyDOMElement();
  }),
};

export const AnArrivalTakesTheFocusOnlyFromItsOwnButton: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ button, find, press }, clock) => {
    await press('Drive north');
    await clock.advance('1s');
    await press('Take a photo');
    const second = button(/^Take a photo \d/);
    second.focus();
    await clock.advance('3s');
    await expect(second).toHaveFocus();
    await clock.advance('1s');
    await expect(find('.radio-space')).toHaveFocus();
  }),
};

export const MessagesSentTogetherDoNotOverlap: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, find, press }, clock) => {
    for (let sent = 0; sent < 5; sent++) await press('Drive north');
    await press('Found ice');
    await clock.advance('2s');
    const boxes = [...find('.radio-space').children].map((signal) => signal.getBoundingClientRect());
    await expect(boxes).toHaveLength(5);
    boxes.sort((a, b) => a.top - b.top);
    await expect(boxes.slice(1).filter(({ top }, above) => top < boxes[above]!.bottom)).toEqual([]);
    await expect(disabledButtons()).toEqual(['Drive north', 'Take a photo']);
  }),
};
