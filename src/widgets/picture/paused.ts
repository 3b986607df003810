import { isPausedForLong, type Span } from '../../core/inner.js';

/** Whether a widget shows its source as paused. A date goes on while its scope is paused. */
export function looksPaused(source: Span | undefined): boolean {
  return !!source && (source.status === 'paused' || (!source.dated && isPausedForLong(source.scope)));
}
