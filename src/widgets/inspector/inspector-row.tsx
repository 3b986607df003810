import { type CSSProperties, type ReactElement, useState } from 'react';
import type { Scope } from '../../core/inner.js';
import { TimerBar } from '../gauge/timer-bar.js';
import { flag } from '../picture/picture.js';
import type { UnitWords } from '../text/time-text.js';
import { TimerText } from '../text/timer-text.js';
import { INSPECTOR_REASON, isScope, type Row } from './survey.js';
import { useFocusHandover } from './use-focus-handover.js';
import type { InspectorWords } from './words.js';

interface RowProps {
  row: Row;
  words: InspectorWords & UnitWords;
  /** Called after the row has changed its subject. */
  onChange: () => void;
}

function ScaleField(props: { scope: Scope; value: number; name: string; onChange: () => void }): ReactElement {
  // What is being typed, such as "0.", is not a scale yet and must not be corrected under the user's hands.
  const [draft, setDraft] = useState<string>();
  const type = (scope: Scope, text: string): void => {
    setDraft(text);
    if (text !== '' && Number.isFinite(Number(text)) && Number(text) >= 0)
      scope.setTimeScale('TimerInspector', Number(text));
    props.onChange();
  };
  return (
    <label>
      <span aria-hidden>×</span>
      <input
        type="number"
        min={0}
        step="any"
        aria-label={props.name}
        value={draft ?? props.value}
        onChange={(event) => type(props.scope, event.target.value)}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}

export function InspectorRow({ row, words, onChange }: RowProps): ReactElement {
  const { subject, depth, label, paused, pausedHere, timeScale } = row;
  const kind = isScope(subject)
    ? subject.parent
      ? 'scope'
      : 'scheduler'
    : (subject.kind as Exclude<keyof InspectorWords, 'more'>);
  const name = label ?? words[kind];
  const ref = useFocusHandover();
  const button = (word: string, act: () => void): ReactElement => (
    <button
      type="button"
      aria-label={`${word} ${name}`}
      onClick={() => {
        act();
        onChange();
      }}
    >
      {word}
    </button>
  );
  return (
    <tr ref={ref} data-kind={kind} data-paused={flag(paused)} style={{ '--tickloom-depth': depth } as CSSProperties}>
      <th scope="row">
        {/* Each text is an element's only child, which React can still change after a page translator has wrapped it. */}
        <span tabIndex={-1}>{name}</span> {label !== undefined && <small>{words[kind]}</small>}
        {paused && (
          <span>
            {' '}
            <small>{words.paused}</small>
          </span>
        )}
      </th>
      {isScope(subject) ? (
        <td colSpan={2}>
          <ScaleField scope={subject} value={timeScale!} name={`${words.timeScale} ${name}`} onChange={onChange} />
        </td>
      ) : (
        <>
          <td>
            <TimerBar timer={subject} aria-label={name} />
          </td>
          <td>
            <TimerText timer={subject} format="compact" words={words} />
          </td>
        </>
      )}
      <td>
        {button(pausedHere ? words.resume : words.pause, () => subject.setReason(INSPECTOR_REASON, !pausedHere))}
        {!isScope(subject) &&
          button(words.cancel, () => {
            subject.stop();
            // Its row goes, and with it the only way to lift this reason.
            subject.setReason(INSPECTOR_REASON, false);
          })}
      </td>
    </tr>
  );
}
