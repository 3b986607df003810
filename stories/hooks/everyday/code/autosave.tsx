import { type ReactElement, useState } from 'react';
import { type Duration, useAutosave } from 'tickloom';

const NOTES = ['Shopping', 'Ideas'];
const STATUS = { saved: 'Saved', waiting: 'Not saved yet', saving: 'Saving…', failed: 'Not saved: trying again' };

interface NotebookProps {
  /** In an app, this would be a request. */
  upload?: (note: string, text: string) => Promise<void>;
  wait?: Duration;
}

export function Notebook({ upload, wait }: NotebookProps): ReactElement {
  const [note, setNote] = useState(NOTES[0]!);
  const [texts, setTexts] = useState<Record<string, string>>({});
  const { change, flush, status } = useAutosave(note, (text: string) => upload?.(note, text), { wait });

  function edit(text: string): void {
    setTexts({ ...texts, [note]: text });
    change(text);
  }

  return (
    <>
      <output>{STATUS[status]}</output>
      <div>
        {NOTES.map((name) => (
          <label key={name}>
            <input type="radio" checked={name === note} onChange={() => setNote(name)} /> {name}
          </label>
        ))}
      </div>
      <textarea aria-label="Note" value={texts[note] ?? ''} onChange={(event) => edit(event.target.value)} />
      <button onClick={flush}>Save now</button>
    </>
  );
}
