import type { ReactElement } from 'react';
import { TimerInspector, TimerProvider, useRepeat, useTimeout } from 'tickloom';
import 'tickloom/styles.css';

function Level(): null {
  useTimeout(() => {}, '5m', { label: 'Time limit' });
  useRepeat(() => {}, '20s', { label: 'Autosave' });
  return null;
}

function Enemies(): null {
  useRepeat(() => {}, '3s', { label: 'Spawn' });
  return null;
}

export function InspectedLevel({ maxRows }: { maxRows: number }): ReactElement {
  return (
    <TimerProvider label="Level">
      <Level />
      <TimerProvider label="Enemies" timeScale={0.5}>
        <Enemies />
      </TimerProvider>
      <TimerInspector maxRows={maxRows} style={{ width: '100%' }} />
    </TimerProvider>
  );
}
