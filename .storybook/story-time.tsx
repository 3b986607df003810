import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { addons } from 'storybook/preview-api';
import { TimerProvider } from 'tickloom';
import { createFrameDriver, createManualDriver, type Pace } from './time-drivers.ts';
import { STEP_EVENT } from './toolbar-state.ts';

interface StoryTimeProps extends Pace {
  /** A story asks for the real frame clock with `parameters: { clock: 'frame' }`. */
  clock: 'manual' | 'frame';
  children: ReactNode;
}

/** Gives a story a scheduler that obeys the toolbar. */
export function StoryTime({ clock, paused, scale, children }: StoryTimeProps): ReactElement {
  const [driver] = useState(clock === 'frame' ? createFrameDriver : createManualDriver);

  useEffect(() => driver.drive({ paused, scale }), [driver, paused, scale]);
  useEffect(() => {
    if (!paused) return;
    const channel = addons.getChannel();
    const step = (): void => driver.step({ paused, scale });
    channel.on(STEP_EVENT, step);
    return () => channel.off(STEP_EVENT, step);
  }, [driver, paused, scale]);
  // A provider never disposes a scheduler that it was given, and a story's timers must not outlive it.
  useEffect(() => () => driver.scheduler.clear(), [driver]);

  return <TimerProvider scheduler={driver.scheduler}>{children}</TimerProvider>;
}
