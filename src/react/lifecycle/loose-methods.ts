import { unlessEvent } from '../../core/inner.js';

/**
 * Gives a subclass whose named methods, with `pause` and `resume`, can be passed on alone, as in `onClick={timer.cancel}`. The event that they
 * then get is no argument. Each is bound when first read, since most handles never have any read.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript requires it of a mixin
export function withLooseMethods<Class extends new (...parameters: any[]) => object>(
  Base: Class,
  names = ['start', 'restart', 'cancel'],
): Class {
  class Handle extends Base {}
  for (const name of ['pause', 'resume', ...names]) {
    const method: (argument: unknown) => unknown = Base.prototype[name];
    Object.defineProperty(Handle.prototype, name, {
      configurable: true,
      get(this: object) {
        const value = (argument: unknown): unknown => method.call(this, unlessEvent(argument));
        Object.defineProperty(this, name, { value, writable: true, configurable: true });
        return value;
      },
    });
  }
  return Handle;
}
