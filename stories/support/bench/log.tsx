import { type ReactElement, useSyncExternalStore } from 'react';
import type { Recorder } from './recorder.ts';
import { laneColour } from './time-line.tsx';

/** What fired and what changed, newest first. It is too busy to be read aloud as it grows. */
export function Log({ recorder }: { recorder: Recorder }): ReactElement {
  const entries = useSyncExternalStore(recorder.subscribe, () => recorder.entries);
  return (
    <div className="log">
      <span className="bench-title">Log</span>
      <ol aria-label="Log, newest first" tabIndex={0}>
        {entries.map(({ id, time, label, text, kind }) => (
          <li key={id} data-kind={kind} style={laneColour(recorder.lanes.findIndex((lane) => lane.label === label))}>
            <span>{(time / 1000).toFixed(2)}</span> <b>{label}</b> <span>{text}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
