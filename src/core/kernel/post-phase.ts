import { NEEDS_PROMPT_WAKE, NEEDS_WAKE } from '../clock/clock.js';
import { type Loop, type Phase, POST_PHASE } from './loop.js';

/** Posts may take about this much of a wake. */
const BUDGET_MS = 5;

interface Post {
  readonly run: () => void;
  next: Post | undefined;
}

/** Runs posted work, first in, first out, within a budget. What is posted during a wake waits for a later one. */
class PostPhase implements Phase {
  private first: Post | undefined = undefined;
  private last: Post | undefined = undefined;
  private size = 0;
  /** Not set for what the last wake posted, or a callback that posts itself would take a whole core in a hidden tab. */
  private urgent = false;

  constructor(private readonly loop: Loop) {}

  get needs(): number {
    return this.first ? NEEDS_WAKE | (this.urgent ? NEEDS_PROMPT_WAKE : 0) : 0;
  }

  add(run: () => void): void {
    const { loop } = this;
    const post: Post = { run, next: undefined };
    if (this.last) this.last.next = post;
    else this.first = post;
    this.last = post;
    this.size++;
    if (loop.countInWake(this) > 0 || this.urgent) return;
    this.urgent = true;
    loop.plan();
  }

  run(): void {
    let ready = this.size - this.loop.countInWake(this, 0);
    if (ready === 0) return;
    const { clock } = this.loop;
    const end = clock.read() + BUDGET_MS;
    do {
      const post = this.first!;
      this.first = post.next;
      if (--this.size === 0) this.last = undefined;
      post.run();
    } while (--ready > 0 && clock.read() < end);
    this.urgent = ready > 0;
  }
}

/** Adds work for a later wake. `run` must not throw. */
export function post(loop: Loop, run: () => void): void {
  loop.phase(POST_PHASE, PostPhase).add(run);
}
