import { NEEDS_FRAMES } from '../clock/clock.js';
import { FRAME_TIMER_PHASE } from './phase.js';
import type { Scope } from './scope.js';
import { Timeline } from './timeline.js';
import { TimerPhase } from './timer-phase.js';

/** The timer phase again, for the timelines that count frames. */
class FrameTimerPhase extends TimerPhase {
  override get needs(): number {
    return this.lineup.first ? NEEDS_FRAMES : 0;
  }

  override run(isFrame: boolean): void {
    if (isFrame) super.run(isFrame);
  }
}

/** A scope's timeline of frames, which is made when first asked for. */
export function frameLineOf(scope: Scope): Timeline {
  const { loop } = scope;
  if (!scope.frameLine) {
    scope.frameLine = new Timeline(loop, loop.phase(FRAME_TIMER_PHASE, FrameTimerPhase), true);
    scope.frameLine.setRate(1, scope.timeLine.halted);
  }
  return scope.frameLine;
}
