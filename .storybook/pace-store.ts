import { addons } from 'storybook/preview-api';
import { EVENTS, NORMAL_PACE, type Pace } from './toolbar-state.ts';

// The stories' frame outlives each story. It keeps the toolbar's pace, so that a story has it in its first render.
let pace = NORMAL_PACE;
const listeners = new Set<() => void>();

void addons.ready().then((channel) => {
  channel.on(EVENTS.pace, (next: Pace) => {
    pace = next;
    for (const listener of listeners) listener();
  });
  channel.emit(EVENTS.askPace);
});

export function getPace(): Pace {
  return pace;
}

export function subscribeToPace(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
