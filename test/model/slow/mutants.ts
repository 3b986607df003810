/** A fault, made by replacing text that stands exactly once in `src/core`. The files themselves are never written. */
export interface Mutant {
  fault: string;
  from: string;
  to: string;
}

export const MUTANTS: Mutant[] = [
  { fault: 'ties fire in reverse', from: '.order < other.order', to: '.order > other.order' },
  {
    fault: 'timers fire early',
    from: 'return this.anchor + (ahead',
    to: 'return this.anchor - (this.countsFrames ? 0 : 0.25) + (ahead',
  },
  { fault: 'rounding has no tolerance', from: 'TOLERANCE = 1e-6', to: 'TOLERANCE = 1e-16' },
  {
    fault: 'a timer fires in the wake that made it',
    from: 'task.deadline > this.present + this.tolerance || this.paused',
    to: 'true',
  },
  { fault: 'a resumed scope fires in the same wake', from: 'wasPaused && !paused', to: 'false' },
  { fault: 'the heap skips a branch', from: 'if (first + 1 < size)', to: 'if (first + 2 < size)' },
  {
    fault: 'a timer moved earlier stays where it is',
    from: 'while (index > 0) {',
    to: 'while (index === size - 1 && index > 0) {',
  },
  { fault: 'scales do not multiply', from: 'this.timeScale * (leader?.rate ?? 1)', to: 'this.timeScale' },
  {
    fault: 'an independent scope follows its parent',
    from: '|| realTime ? undefined : parent',
    to: '|| realTime ? parent : parent',
  },
  { fault: 'one resume lifts every reason', from: 'PAUSED, reasons.size > 0', to: 'PAUSED, on' },
  { fault: 'clear spares nested scopes', from: 'child.clear(forGood)', to: 'forGood && child.clear(forGood)' },
  { fault: 'a hidden page draws frames', from: 'isFrame && !this.isHidden', to: 'isFrame' },
  { fault: 'repeats drift', from: 'line.countsFrames ? line.present : this.deadline', to: 'line.present' },
  {
    fault: 'a burst is one call too long',
    from: 'line.count(this) < MAX_BURST',
    to: 'line.count(this) <= MAX_BURST',
  },
  { fault: 'a coalesced call exceeds times', from: '+ 1, 1, left - +line.isPlayingOut)', to: '+ 1, 1, Infinity)' },
  { fault: 'a gap repeat ignores its promise', from: 'if (!pending) return goOn();', to: 'return goOn();' },
  { fault: 'everyFrame ignores order', from: 'a.rank - b.rank || ', to: '' },
  { fault: 'delta is not clamped', from: ', 0, this.maxDelta)', to: ', 0, Infinity)' },
  {
    fault: 'a post runs in the wake that made it',
    from: 'this.size - this.loop.countInWake(this, 0)',
    to: 'this.size',
  },
  {
    fault: 'dates miss a changed wall clock',
    from: 'for (const watcher of this.wallWatchers) watcher.refresh();',
    to: ';',
  },
  { fault: 'a cancelled wait never settles', from: 'setOnCancel(() => settle(false))', to: 'setOnCancel(() => {})' },
  { fault: 'a rejected promise goes unreported', from: '(error: unknown) => reporter.report(error)', to: '() => {}' },
  { fault: 'seeking back arms no step', from: 'silent || first < this.next', to: 'silent' },
  { fault: 'a new rate loses progress', from: 'this.served * stretch', to: 'this.served' },
  { fault: 'a refund does not overflow', from: 'this.charges + 1 + more', to: 'this.charges + 1' },
  { fault: 'real time misses sleep', from: 'this.anchor -= time;', to: '' },
  { fault: 'scopes below a real-time one miss sleep', from: 'parent?.realTime && !this.ownSleep', to: 'false' },
  { fault: 'a hidden page misses sleep', from: 'this.sleptHidden += this.ownLead', to: 'this.sleptHidden += 0' },
  { fault: 'a visible page counts sleep', from: 'if (this.isUnconfirmedHidden) ', to: '' },
  { fault: 'scopes below an exact one are not', from: 'parent?.exact &&', to: 'false &&' },
  { fault: 'what a callback makes due waits out the gap', from: 'playhead && !task.isInstant &&', to: 'false &&' },
  { fault: 'other exact scopes read the present', from: '? this.loop.playhead!.time :', to: '? this.loop.time :' },
  { fault: "a restored timer's call passes other events", from: 'if (isKept) return;', to: 'return;' },
  { fault: 'a restored sequence repeats its steps', from: 'this.next = passed &&', to: 'this.next = 0 &&' },
  { fault: 'a trigger ignores its cost', from: 'this.charges -= cost', to: 'this.charges -= 1' },
  { fault: "a refresh restarts a buff's ticks", from: 'nextTick: nextTick - served', to: 'nextTick: tick' },
  { fault: 'a refresh keeps all the time left', from: 'total - served, carry * duration', to: 'total - served' },
  { fault: 'a new move jumps back', from: 'this.stopHere(false);', to: 'this.settle?.(false);' },
  { fault: 'a paused save counts time away', from: "saved.status === 'paused' || ", to: '' },
];
