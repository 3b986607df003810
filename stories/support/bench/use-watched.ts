import { useLayoutEffect, useState } from 'react';
import { type Timed, useScheduler } from 'tickloom';
import type { Wording } from './changes.ts';
import { useRecorder } from './recorder.ts';

/** Puts a handle on the bench for as long as the component has it. The wording is read once. */
export function useWatched<Source extends Timed>(label: string, source: Source, wording: Wording<Source>): Source {
  const recorder = useRecorder();
  const scope = useScheduler();
  const [words] = useState(wording);
  // A layout effect ends before an unmount's cancel is announced, which for a cooldown would read as a refill.
  useLayoutEffect(() => recorder.watch(label, source, scope, words), [recorder, label, source, scope, words]);
  return source;
}
