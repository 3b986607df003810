import { type Kind, KINDS } from '../../core/timed/kind.js';
import { useWords } from '../shared/words.js';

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
  buff?: string;
  tween?: string;
  schedule?: string;
  paused: string;
  /** Says how many rows were left out. */
  more: (count: number) => string;
}

const ENGLISH: Omit<InspectorWords, Kind> = {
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
  paused: 'paused',
  more: (count) => `and ${count} more`,
};

/** The user's words, and English for the rest. */
export function useInspectorWords<Own extends Partial<InspectorWords>>(
  own: Own | undefined,
): Required<InspectorWords> & Own {
  const kinds = Object.fromEntries(Object.entries(KINDS).map(([kind, { word }]) => [kind, word]));
  const english = { ...ENGLISH, ...(kinds as Record<Kind, string>) };
  return { ...english, ...useWords('TimerInspector', own, 'more', Object.keys(english))! };
}
