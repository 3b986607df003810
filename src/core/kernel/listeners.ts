import { checkType } from '../values/checks.js';
import { DEV } from '../values/development.js';
import { callOut } from './callouts.js';
import { guard, type Reporter } from './report.js';

/** Listeners that may come and go during a notification: one that left is skipped, and a new one hears the next. */
export class Listeners<Value = void> {
  // Each subscription has a wrapper of its own, so one function can be subscribed twice.
  private readonly all = new Set<(value: Value) => unknown>();

  get size(): number {
    return this.all.size;
  }

  add(listener: (value: Value) => unknown, caller = 'subscribe'): () => void {
    if (DEV) checkType(caller, 'listener', 'function', listener);
    const subscription = (value: Value): unknown => listener(value);
    this.all.add(subscription);
    return () => void this.all.delete(subscription);
  }

  clear(): void {
    this.all.clear();
  }

  notify(reporter: Reporter, value: Value): void {
    if (this.all.size === 0) return;
    callOut(() => {
      for (const listener of [...this.all]) if (this.all.has(listener)) guard(reporter, listener, value);
    });
  }
}
