import type { Loop } from './loop.js';

/** Posts may take about this much of a wake. */
const BUDGET_MS = 5;

interface Post {
  readonly run: () => void;
  /** -1 if it was posted between wakes. */
  readonly postedInWake: number;
  next: Post | undefined;
}

/** Work for the end of a wake: first in, first out, within a budget. */
export class PostQueue {
  first: Post | undefined;
  private last: Post | undefined;

  constructor(private readonly loop: Loop) {}

  add(run: () => void): void {
    const post: Post = { run, postedInWake: this.loop.waking ? this.loop.wakeCount : -1, next: undefined };
    if (this.last) this.last.next = post;
    else this.first = post;
    this.last = post;
    if (this.first === post) this.loop.plan();
  }

  run(): void {
    if (!this.first) return;
    const { clock, wakeCount } = this.loop;
    const end = clock.read() + BUDGET_MS;
    for (let post; (post = this.first) && post.postedInWake !== wakeCount;) {
      this.first = post.next;
      if (!post.next) this.last = undefined;
      post.run();
      if (clock.read() >= end) return;
    }
  }
}

/** Adds work for a later wake. `run` must not throw. */
export function post(loop: Loop, run: () => void): void {
  (loop.posts ??= new PostQueue(loop)).add(run);
}
