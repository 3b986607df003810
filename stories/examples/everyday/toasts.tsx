import { type ReactElement, useState } from 'react';
import { TimerBar, useTimeout } from 'tickloom';

function Toast({ text, onClose }: { text: string; onClose: () => void }): ReactElement {
  const timer = useTimeout(onClose, '5s');
  // Each reason is lifted on its own, so the pointer can leave while the focus stays.
  return (
    <li
      onPointerEnter={() => timer.pause('hover')}
      onPointerLeave={() => timer.resume('hover')}
      onFocus={() => timer.pause('focus')}
      onBlur={() => timer.resume('focus')}
    >
      <span>{text}</span>
      <button onClick={onClose}>Dismiss</button>
      <TimerBar timer={timer} aria-label="Time until it closes" />
    </li>
  );
}

export function Toasts(): ReactElement {
  const [saves, setSaves] = useState(0);
  const [toasts, setToasts] = useState<number[]>([]);
  const save = (): void => {
    setSaves(saves + 1);
    setToasts([...toasts, saves + 1]);
  };
  const close = (id: number): void => setToasts((open) => open.filter((other) => other !== id));
  return (
    <>
      <button onClick={save}>Save draft</button>
      <ul aria-live="polite">
        {toasts.map((id) => (
          <Toast key={id} text={`Draft ${id} saved`} onClose={() => close(id)} />
        ))}
      </ul>
    </>
  );
}
