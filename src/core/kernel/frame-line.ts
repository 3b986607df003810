import { NEEDS_FRAMES } from '../clock/clock.js';
import { fireDue, FRAME_TIMER_PHASE, type Line, type Loop, type Phase } from './loop.js';
import { Queue } from './queue.js';
import type { Scope } from './scope.js';
import { Timeline } from './timeline.js';

/** Fires the due tasks of the timelines that count frames. */
class FrameTimerPhase implements Phase {
  readonly lines = new Queue<Line>();

  constructor(private readonly loop: Loop) {}

  get needs(): number {
    return this.lines.next < Infinity ? NEEDS_FRAMES : 0;
  }

  run(isFrame: boolean): void {
    if (isFrame) fireDue(this.lines, this.loop.frame);
  }
}

class FrameLine extends Timeline {
  override readonly countsFrames = true;

  protected override get source(): number {
    return this.loop.frame;
  }
}

/** A scope's timeline of frames, which is made when first asked for. */
export function frameLineOf(scope: Scope): Timeline {
  const { loop } = scope;
  if (!scope.frameLine) {
    scope.frameLine = new FrameLine(loop, loop.phase(FRAME_TIMER_PHASE, FrameTimerPhase).lines);
    scope.frameLine.setRate(1, scope.timeLine.paused);
  }
  return scope.frameLine;
}
