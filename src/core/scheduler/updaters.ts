import type { EveryFrame } from './every-frame.js';
import type { Loop } from './loop.js';

/** The `everyFrame` timers of a loop that are running. */
export class Updaters {
  private readonly all = new Set<EveryFrame>();
  private sorted: EveryFrame[] | undefined = undefined;

  get needFrames(): boolean {
    if (this.all.size > 0) for (const updater of this.all) if (!updater.line.halted) return true;
    return false;
  }

  set(updater: EveryFrame, running: boolean): void {
    if (running) this.all.add(updater);
    else this.all.delete(updater);
    this.sorted = undefined;
    updater.line.loop.plan();
  }

  run(): void {
    this.sorted ??= [...this.all].sort((a, b) => a.rank - b.rank || a.order - b.order);
    for (const updater of this.sorted) updater.fire();
  }
}

export function updatersOf(loop: Loop): Updaters {
  return (loop.updaters ??= new Updaters());
}
