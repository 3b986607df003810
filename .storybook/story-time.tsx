import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { addons } from 'storybook/preview-api';
import { TimerProvider } from 'tickloom';
import { getPace, subscribeToPace } from './pace-store.ts';
import { createFrameDriver, createManualDriver } from './time-drivers.ts';
import { EVENTS } from './toolbar-state.ts';

interface StoryTimeProps {
  /** A story asks for the real frame clock with `parameters: { clock: 'frame' }`. */
  clock: 'manual' | 'frame';
  /** Whether the story goes on whatever the toolbar says. */
  realTime: boolean;
  children: ReactNode;
}

/** Gives a story a scheduler that obeys the toolbar. */
export function StoryTime({ clock, realTime, children }: StoryTimeProps): ReactElement {
  const [driver] = useState(clock === 'frame' ? createFrameDriver : createManualDriver);
  const { paused, scale } = useSyncExternalStore(subscribeToPace, getPace);

  // In a layout effect, so that the pace is in force before the story's timers start.
  useLayoutEffect(() => driver.drive({ paused, scale }), [driver, paused, scale]);
  useEffect(() => {
    if (!paused) return;
    const channel = addons.getChannel();
    const step = (): void => driver.step({ paused, scale });
    channel.on(EVENTS.step, step);
    return () => channel.off(EVENTS.step, step);
  }, [driver, paused, scale]);
  // A provider never disposes a scheduler that it was given, and a story's timers must not outlive it.
  useEffect(() => () => driver.scheduler.clear(), [driver]);

  return (
    <TimerProvider scheduler={driver.scheduler}>
      {children}
      {realTime && (paused || scale !== 1) && (
        <p className="story-notice real-time-notice">This story runs on real time, whatever the toolbar says.</p>
      )}
    </TimerProvider>
  );
}
