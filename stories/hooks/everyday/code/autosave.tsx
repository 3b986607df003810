import { type ReactElement, useState } from 'react';
import { type Duration, TimerBar, useDebouncedCallback } from 'tickloom';
import 'tickloom/styles.css';

interface AutosaveProps {
  onSave: (text: string) => void;
  wait: Duration;
  /** Saves a waiting edit on unmount, and when the page is hidden or left. */
  flushOnExit: boolean;
}

export function Autosave({ onSave, wait, flushOnExit }: AutosaveProps): ReactElement {
  const [text, setText] = useState('');
  const [savedText, setSavedText] = useState('');
  const save = useDebouncedCallback(
    (latest: string) => {
      onSave(latest);
      setSavedText(latest);
    },
    wait,
    { flushOnExit, label: 'save' },
  );

  function edit(next: string): void {
    setText(next);
    save(next);
  }

  return (
    <>
      <output>{text === savedText ? 'Saved' : 'Not saved yet'}</output>
      <textarea
        aria-label="Note"
        placeholder="Write a note"
        value={text}
        onChange={(event) => edit(event.target.value)}
      />
      <TimerBar timer={save.timer} aria-label="Time until it saves" />
      <button onClick={save.flush}>Save now</button>
    </>
  );
}
