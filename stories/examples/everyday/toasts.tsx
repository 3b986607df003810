import { type ReactElement, useRef, useState } from 'react';
import { TimerBar, useTimeout } from 'tickloom';
import 'tickloom/styles.css';

interface ToastProps {
  text: string;
  paused: boolean;
  onHover: (isHovered: boolean) => void;
  onDismiss: () => void;
  onEnd: () => void;
}

function Toast({ text, paused, onHover, onDismiss, onEnd }: ToastProps): ReactElement {
  const timer = useTimeout(onEnd, '5s', { paused });
  // Each reason to pause is lifted on its own, so the pointer can leave while the focus stays.
  return (
    <li
      onPointerOver={() => onHover(true)}
      onPointerOut={() => onHover(false)}
      onFocus={() => timer.pause('focus')}
      onBlur={() => timer.resume('focus')}
    >
      <span>{text}</span>
      {/* The second click of a double click lands on the next toast, which has moved up. */}
      <button onClick={({ detail }) => detail < 2 && onDismiss()}>Dismiss</button>
      <TimerBar timer={timer} aria-label="Time until it closes" />
    </li>
  );
}

export function Toasts(): ReactElement {
  const [saves, setSaves] = useState(0);
  const [toasts, setToasts] = useState<number[]>([]);
  const [hovered, setHovered] = useState<number | null>(null);
  const saveButton = useRef<HTMLButtonElement>(null);
  // All wait while one is hovered. If one above it closed, it would slide out from under the pointer.
  const paused = hovered !== null && toasts.includes(hovered);

  function save(): void {
    setSaves(saves + 1);
    setToasts([...toasts, saves + 1]);
  }

  function close(id: number): void {
    setToasts((open) => open.filter((other) => other !== id));
  }

  function dismiss(id: number): void {
    // The focus is on a button that is about to go.
    saveButton.current?.focus({ preventScroll: true });
    close(id);
  }

  return (
    <>
      <button ref={saveButton} onClick={save}>
        Save draft
      </button>
      <ul aria-live="polite">
        {toasts.map((id) => (
          <Toast
            key={id}
            text={`Draft ${id} saved`}
            paused={paused}
            onHover={(isHovered) => setHovered(isHovered ? id : null)}
            onDismiss={() => dismiss(id)}
            onEnd={() => close(id)}
          />
        ))}
      </ul>
    </>
  );
}
