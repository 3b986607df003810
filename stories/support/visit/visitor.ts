import type { Args, StoryContext } from '@storybook/react-vite';
import { flushSync } from 'react-dom';
import { addons } from 'storybook/preview-api';
import { expect, waitFor } from 'storybook/test';
import { EVENTS, NORMAL_PACE, type Pace } from '../../../.storybook/toolbar-state.ts';
import { PATIENCE } from '../bench/checks.ts';
import type { VisitSetup } from './with-visit.tsx';

export type VisitContext = Pick<StoryContext, 'args' | 'canvas' | 'canvasElement' | 'loaded' | 'userEvent'>;

/** What a visitor can do to a story, and what they see of it. */
export interface Visitor extends Pick<StoryContext, 'args' | 'canvas' | 'userEvent'> {
  button(name: string | RegExp): HTMLElement;
  press(name: string | RegExp): Promise<void>;
  /** Changes values as the Controls panel does. */
  setControls(changes: Args): void;
  /** Flips a bench's Mounted switch. */
  toggleMounted(): Promise<void>;
  /** Sets the toolbar's pause and speed. What is left out is normal. */
  setPace(pace: Partial<Pace>): void;
  /** Presses the toolbar's Step. */
  step(): void;
  /** Waits for this many of the page's real frames. */
  frames(count: number): Promise<void>;
  /** The first element of the story that matches. */
  find(selector: string): Element;
  /** Waits until the element that matches has exactly this text. */
  sees(selector: string, text: string): Promise<void>;
  /** Waits until a bench's log has this line. */
  seesLogged(line: string | RegExp): Promise<void>;
  /** What a bench's log says of one timer, oldest first. */
  logOf(label: string): Promise<string[]>;
  /** The names of the buttons that say that they would do nothing. */
  disabledButtons(): string[];
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export function createVisitor({ args, canvas, canvasElement, loaded, userEvent }: VisitContext): Visitor {
  const { controls }: VisitSetup = loaded.visit;
  const all = (selector: string): Element[] => [...canvasElement.querySelectorAll(selector)];
  const button: Visitor['button'] = (name) => canvas.getByRole('button', { name });
  const find: Visitor['find'] = (selector) => {
    const [element] = all(selector);
    if (!element) throw new Error(`The story has no ${selector}`);
    return element;
  };
  return {
    args,
    canvas,
    userEvent,
    button,
    find,
    press: (name) => userEvent.click(button(name)),
    setControls: (changes) => flushSync(() => controls.current!(changes)),
    toggleMounted: () => userEvent.click(canvas.getByRole('switch', { name: 'Mounted' })),
    setPace: (pace) => flushSync(() => addons.getChannel().emit(EVENTS.pace, { ...NORMAL_PACE, ...pace })),
    step: () => flushSync(() => addons.getChannel().emit(EVENTS.step)),
    async frames(count) {
      for (let frame = 0; frame < count; frame++) await nextFrame();
    },
    sees: (selector, text) => waitFor(() => expect(find(selector).textContent).toBe(text), PATIENCE),
    seesLogged: (line) => waitFor(() => expect(find('.log')).toHaveTextContent(line), PATIENCE),
    async logOf(label) {
      // The log is drawn a moment after each entry.
      await nextFrame();
      const rows = all('.log li').filter((row) => row.querySelector('b')!.textContent === label);
      return rows.map((row) => row.lastElementChild!.textContent).reverse();
    },
    disabledButtons: () =>
      all('button:is(:disabled, [aria-disabled="true"]):not(.tickloom-button)').map(({ textContent }) => textContent),
  };
}
