import type { Check } from '../../react/lifecycle/use-checked.js';
import { readWords } from '../text/words.js';

/** Every word of `<TimerInspector>`. */
export interface InspectorWords {
  /** The table's name. */
  title: string;
  /** Column headings. */
  name: string;
  progress: string;
  remaining: string;
  actions: string;
  /** Buttons, and the time scale's field. */
  pause: string;
  resume: string;
  cancel: string;
  timeScale: string;
  /** What things are, and what those with no label are called. */
  scheduler: string;
  scope: string;
  timeout: string;
  repeat: string;
  frames: string;
  everyFrame: string;
  sequence: string;
  cooldown: string;
  routine: string;
  buff: string;
  tween: string;
  schedule: string;
  poll: string;
  paused: string;
  /** Says how many rows were left out. */
  more: (count: number) => string;
}

const ENGLISH: InspectorWords = {
  title: 'Timers',
  name: 'Name',
  progress: 'Progress',
  remaining: 'Left',
  actions: 'Actions',
  pause: 'Pause',
  resume: 'Resume',
  cancel: 'Cancel',
  timeScale: 'Time scale',
  scheduler: 'scheduler',
  scope: 'scope',
  timeout: 'timeout',
  repeat: 'repeat',
  frames: 'frames',
  sequence: 'sequence',
  cooldown: 'cooldown',
  routine: 'routine',
  buff: 'buff',
  tween: 'tween',
  schedule: 'schedule',
  poll: 'poll',
  everyFrame: 'every frame',
  paused: 'paused',
  more: (count) => `and ${count} more`,
};

/** The user's words, and English for the rest. */
export function readInspectorWords<Own extends Partial<InspectorWords>>(
  check: Check,
  own: Own | undefined,
): InspectorWords & Own {
  return { ...ENGLISH, ...check(() => readWords('TimerInspector', own, 'more', Object.keys(ENGLISH)))! };
}
