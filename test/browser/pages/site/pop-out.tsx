import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { TimerBar, TimerCanvas, TimerText, useRepeat } from 'tickloom';

/** Shows a repeat in a window of its own. As is usual, the portal's element is made here and then moved there. */
export function PopOut() {
  const timer = useRepeat(() => log.push('tick'), '1.5s');
  const [host] = useState(() => document.createElement('div'));
  useEffect(() => {
    window.open('', 'pop-out', 'popup,width=300,height=200')!.document.body.append(host);
  }, [host]);
  return createPortal(
    <TimerBar timer={timer} style={{ display: 'block' }}>
      <TimerText timer={timer} format="compact" />
      <TimerCanvas width={60} height={10} items={[{ timer, x: 0, y: 0, size: 60, shape: 'bar' }]} />
    </TimerBar>,
    host,
  );
}
