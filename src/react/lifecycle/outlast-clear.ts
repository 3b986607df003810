import type { Span } from '../../core/inner.js';

/** Makes `scheduler.clear()` leave a handle alone, for a hook that has no way to start again. Disposal still ends it. */
export function outlastClear<Handle extends Span>(handle: Handle, applies = (): boolean => true): Handle {
  handle.onClear = () => void ((handle.scope.disposed || !applies()) && handle.stop());
  return handle;
}
