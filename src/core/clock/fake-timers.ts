/** The fake timers of Vitest and Jest mark each function that they replace with their clock. */
type Marked = { clock?: { timers?: unknown } };

/** Undefined under real timers. It tries two functions, since a test's spy on one of them hides the mark. */
export function fakeClock(): Marked['clock'] {
  return (setTimeout as Marked).clock ?? (clearInterval as Marked).clock;
}

/** A value that changes when the host forgets its timeouts: fake timers come or go, or `clearAllTimers` makes a new list. */
export function hostTimers(): unknown {
  return fakeClock()?.timers ?? setTimeout;
}
