import { useEffect } from 'react';
import { useRecorder } from './recorder.ts';

/** Marks and logs each render that is given a text, whether or not the text is new. */
export function useRendered(text: string | undefined): void {
  const recorder = useRecorder();
  useEffect(() => {
    if (text) recorder.called('render', text);
  });
}
