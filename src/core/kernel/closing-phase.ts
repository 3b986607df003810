import { NEEDS_WAKE } from '../clock/clock.js';
import { CLOSING_PHASE, type Loop, type Phase } from './loop.js';

/** Work for the end of a wake. It must not throw. */
export type Job = () => void;

/** Runs jobs until none is left, those added meanwhile included. */
function runJobs(jobs: Set<Job>): void {
  for (const job of jobs) {
    jobs.delete(job);
    job();
  }
}

/** The end of a wake: calls that follow from what the wake did, then painting, then saving. Each may lead to more of the others. */
class ClosingPhase implements Phase {
  /** Calls that must not interrupt the code that caused them. Outside a wake, they ask for one. */
  readonly followUps = new Set<Job>();
  /** Add to these only during a wake. */
  readonly paints = new Set<Job>();

  /** Writes to storage, which come last so that one covers the whole wake. Add to these only during a wake. */
  readonly writes = new Set<Job>();

  get needs(): number {
    return this.followUps.size > 0 ? NEEDS_WAKE : 0;
  }

  run(): void {
    while (this.followUps.size > 0 || this.paints.size > 0 || this.writes.size > 0) {
      runJobs(this.followUps);
      runJobs(this.paints);
      if (this.followUps.size === 0) runJobs(this.writes);
    }
  }
}

export function closingPhaseOf(loop: Loop): ClosingPhase {
  return loop.phase(CLOSING_PHASE, ClosingPhase);
}
