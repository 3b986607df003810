/** What a span is. */
export type Kind =
  'timeout' | 'repeat' | 'frames' | 'everyFrame' | 'sequence' | 'routine' | 'cooldown' | 'buff' | 'tween' | 'schedule';

/** What the rest of the library needs to know of a kind. */
interface KindFacts {
  /** The inspector's English word for it. */
  readonly word: string;
  /** The fields that `useTimerState` copies, beyond those of `Timed`, each with its value in a handle that is new. */
  readonly fields: object;
  /** The `kind` of its saves, or null if it cannot be saved. */
  readonly savedAs: 'time' | 'frames' | 'cooldown' | 'sequence' | 'buff' | null;
}

const TIMER_FIELDS = { count: 0, periods: 0 };

/** It is plain data, so that an app that watches or saves one kind need not bundle the others. */
export const KINDS: Record<Kind, KindFacts> = {
  timeout: { word: 'timeout', fields: TIMER_FIELDS, savedAs: 'time' },
  repeat: { word: 'repeat', fields: TIMER_FIELDS, savedAs: 'time' },
  frames: { word: 'frames', fields: TIMER_FIELDS, savedAs: 'frames' },
  everyFrame: { word: 'every frame', fields: TIMER_FIELDS, savedAs: 'time' },
  sequence: { word: 'sequence', fields: { index: -1 }, savedAs: 'sequence' },
  buff: { word: 'buff', fields: { stacks: 0 }, savedAs: 'buff' },
  tween: { word: 'tween', fields: {}, savedAs: null },
  schedule: { word: 'schedule', fields: {}, savedAs: null },
  routine: { word: 'routine', fields: {}, savedAs: null },
  cooldown: {
    word: 'cooldown',
    fields: { ready: true, readyIn: 0, charges: 1, maxCharges: 1, rate: 1 },
    savedAs: 'cooldown',
  },
};
