import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { addons } from 'storybook/preview-api';
import { TimerProvider } from 'tickloom';
import { getPace, subscribeToPace } from './pace-store.ts';
import { createFrameDriver, createManualDriver } from './time-drivers.ts';
import { EVENTS, NORMAL_PACE } from './toolbar-state.ts';

interface StoryTimeProps {
  /** A story asks for the real frame clock with `parameters: { clock: 'frame' }`. */
  clock: 'manual' | 'frame';
  /** Keeps the toolbar from the story, so that its log, time line and mock server keep time with its real-time parts. */
  realTime: boolean;
  /** A docs page says in its own text that the story runs on real time. */
  isOnDocsPage: boolean;
  children: ReactNode;
}

/** Gives a story a scheduler that obeys the toolbar. */
export function StoryTime({ clock, realTime, isOnDocsPage, children }: StoryTimeProps): ReactElement {
  const [driver] = useState(clock === 'frame' ? createFrameDriver : createManualDriver);
  const toolbar = useSyncExternalStore(subscribeToPace, getPace);
  const { paused, scale } = realTime ? NORMAL_PACE : toolbar;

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
      {realTime && !isOnDocsPage && (toolbar.paused || toolbar.scale !== 1) && (
        <p className="story-notice real-time-notice">This story runs on real time, whatever the toolbar says.</p>
      )}
    </TimerProvider>
  );
}
