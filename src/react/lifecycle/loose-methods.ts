const CONTROLS = ['start', 'restart', 'cancel', 'pause', 'resume'];

/**
 * Gives a subclass whose named methods can be passed on alone, as in `onClick={timer.cancel}`. The event that they
 * then get is no argument. Each is bound when first read, since most handles never have any read.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript requires it of a mixin
export function withLooseMethods<Class extends new (...parameters: any[]) => object>(
  Base: Class,
  names = CONTROLS,
): Class {
  class Handle extends Base {}
  for (const name of names) {
    const method: (argument: unknown) => unknown = Base.prototype[name];
    Object.defineProperty(Handle.prototype, name, {
      configurable: true,
      get(this: object) {
        const value = (argument?: Partial<Event>): unknown =>
          method.call(this, argument?.preventDefault ? undefined : argument);
        Object.defineProperty(this, name, { value, writable: true, configurable: true });
        return value;
      },
    });
  }
  return Handle;
}
