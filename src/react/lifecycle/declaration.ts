import type { Span } from '../../core/timed/span.js';

/** What a hook knows of its handle, for other hooks that are given just the handle. */
export interface Declaration {
  /** Its `duration` in the first render, and so on the server. */
  readonly firstDuration: number;
  /** Its other fields then, where those differ from any idle handle's of its kind. */
  readonly firstFields?: object;
  /** Makes the handle what a mount with the present arguments would make it. */
  startAsAtMount(): void;
}

export type Declared = { declaration?: Declaration };

/** Undefined for a handle that no hook made. */
export function declarationOf(handle: Span): Declaration | undefined {
  return (handle as Declared).declaration;
}
