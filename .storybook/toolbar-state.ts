/** How time flows in every story. It is no Storybook global, since a change of those remounts a docs page. */
export interface Pace {
  paused: boolean;
  scale: number;
}

export const NORMAL_PACE: Pace = { paused: false, scale: 1 };

/** What the toolbar and the stories, which live in different frames, say to each other. */
export const EVENTS = {
  /** From the toolbar, with the `Pace`. */
  pace: 'tickloom/pace',
  /** From the toolbar: let one frame pass. */
  step: 'tickloom/step',
  /** From the stories' frame, which has just loaded and may have missed the pace. */
  askPace: 'tickloom/ask-pace',
};
