import { type ReactElement, type ReactNode, useContext, useState, useSyncExternalStore } from 'react';
import { type ErrorHandler, TimerProvider, useScheduler, useTimerScope } from 'tickloom';
import '../controls.css';
import { ShowErrorContext } from '../show-error.ts';
import './bench.css';
import { Log } from './log.tsx';
import { Recorder, RecorderContext } from './recorder.ts';
import { TimeLine } from './time-line.tsx';

export interface BenchProps {
  /** What to try first. */
  hint: string;
  /** Offers a button that blocks the page. */
  canStall?: boolean;
  children: ReactNode;
}

const STALL_MS = 2000;

function stall(): void {
  const end = performance.now() + STALL_MS;
  while (performance.now() < end);
}

/** Shows a code sample at work, with its timers on a time line, a log, and a switch that unmounts it. */
export function Bench({ hint, canStall, children }: BenchProps): ReactElement {
  const storyScheduler = useScheduler();
  const [recorder] = useState(() => new Recorder(storyScheduler));
  const [mounted, setMounted] = useState(true);
  // The sample has a scope to itself, so that the count leaves out the bench's own timer.
  const scope = useTimerScope();
  const size = useSyncExternalStore(recorder.subscribe, () => scope.size);
  const showError = useContext(ShowErrorContext);
  const logError: ErrorHandler = (error, { label = 'onError' }) => {
    recorder.log(label, String(error), 'error');
    showError(error);
  };

  return (
    <div className="bench card">
      <div className="bench-bar controls">
        <p>{hint}</p>
        {canStall && <button onClick={stall}>Stall the page for {STALL_MS / 1000} s</button>}
        <div>
          <span className="live-count" data-testid="live-count" data-empty={size === 0}>
            {size} live {size === 1 ? 'timer' : 'timers'}
          </span>
          <label>
            <input type="checkbox" role="switch" checked={mounted} onChange={() => setMounted(!mounted)} /> Mounted
          </label>
        </div>
      </div>
      <div className="stage controls">
        <RecorderContext value={recorder}>
          <TimerProvider scheduler={scope}>
            {/* A provider that is given a scheduler sets its `onError` too late for a bad argument at mount. */}
            <TimerProvider onError={logError}>{mounted ? children : <p>Unmounted</p>}</TimerProvider>
          </TimerProvider>
        </RecorderContext>
      </div>
      <Log recorder={recorder} />
      <TimeLine recorder={recorder} />
    </div>
  );
}
