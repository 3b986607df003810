import type { CallRange } from './entry.js';
import { namedReasons, type SavableSpan, type Saved } from './state.js';

/** The parts of a source's state that time alone does not change, short of firing. */
export interface Outline {
  readonly order: number;
  readonly idle: boolean;
  readonly live: boolean;
  readonly flowing: boolean;
  readonly length: number;
  readonly deadline: number;
  /** Periods or steps passed, or charges in hand. */
  readonly count: number;
  /** Its named pauses, and a buff's stacks and duration. */
  readonly rest: string;
}

/** Among a buff's calls, its end is the first and its ticks follow, so that a number alone tells which one is meant. */
export const BUFF_END: CallRange = [0, 1];

function countOf(source: SavableSpan): number {
  if (source.kind === 'buff') return 1 + source.state.ticks;
  if (source.kind === 'sequence') return source.stepsPassed;
  return source.kind === 'cooldown' ? source.charges : source.kind === 'everyFrame' ? 0 : source.count;
}

/** The calls of a source that has just fired. A cooldown has none to count: its `onReady` follows from its state. */
export function callsBetween(source: SavableSpan, before: Outline, now: Outline): CallRange | undefined {
  if (source.kind === 'buff' && source.done) return BUFF_END;
  return source.kind !== 'cooldown' && now.count > before.count ? [before.count, now.count] : undefined;
}

export function outlineOf(source: SavableSpan): Outline {
  const { order, live, flowing, length, deadline } = source;
  const rest = JSON.stringify([
    namedReasons(source),
    source.kind === 'buff' && source.live && [source.stacks, source.duration],
  ]);
  return { order, idle: source.status === 'idle', live, flowing, length, deadline, count: countOf(source), rest };
}

/** Whether a call lies between two outlines. A hook's `paused`, or hiding, is none, though it re-bases the deadline. */
export function wasEdited(before: Outline, now: Outline): boolean {
  if ((['order', 'idle', 'count', 'rest'] as const).some((part) => before[part] !== now[part])) return true;
  return (
    now.live && (now.length !== before.length || (now.flowing === before.flowing && now.deadline !== before.deadline))
  );
}

/** How far a save has got, in whole periods, steps or charges: numbers to compare one after another. */
function milestones(saved: Saved): number[] {
  const done = Number(saved.status === 'done');
  if (saved.kind === 'buff') return [done, saved.ticks];
  if (saved.kind === 'sequence') return [done, saved.loops, saved.passed];
  // An `everyFrame` timer's count is of its own tab's frames.
  return [done, saved.kind === 'time' && saved.duration === 'Infinity' ? 0 : saved.count];
}

/**
 * How far `theirs`, moved on by `away`, is ahead of `ours`, in our time. It is infinite, either way, if one of them has
 * passed a period, step or charge that the other has not.
 */
export function leadOf(theirs: Saved, away: number, ours: Saved): number {
  const own = milestones(ours);
  const difference = milestones(theirs).reduce((first, each, index) => first || each - own[index]!, 0);
  if (difference !== 0) return difference * Infinity;
  if (theirs.status === 'idle' || theirs.status === 'done' || ('until' in theirs && 'until' in ours)) return 0;
  const stretch = theirs.kind === 'cooldown' && ours.kind === 'cooldown' ? theirs.rate! / ours.rate! : 1;
  return theirs.elapsed * stretch + away - ours.elapsed;
}
