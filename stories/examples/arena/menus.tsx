import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { TimerBar, TimerRing, TimerText, useCountdown, useRepeat, useStopwatch, useTimeout } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import type { Outcome } from './fight.tsx';
import { SKILL_BOOK, SKILL_NAMES } from './skill-book.ts';

const TIPS = [
  'Start a Meteor just after a blow has landed.',
  'Renew Ember before it runs out, and it keeps its stacks.',
  'Jolt, Haste and Slow work in the middle of a cast.',
  'Press a spell just before it is ready, and it is queued.',
  'A wounded Warden is faster. Keep Slow for then.',
];

interface MenuProps {
  title: string;
  /** Its buttons, by their words. The first takes the focus. One that is undefined is dimmed, and keeps its place. */
  choices: Record<string, (() => void) | undefined>;
  children: ReactNode;
}

function Menu({ title, choices, children }: MenuProps): ReactElement {
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => buttons.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <div className="arena-menu" role="dialog" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <div ref={buttons} className="arena-choices">
        {Object.entries(choices).map(([words, choose]) => (
          <button key={words} type="button" aria-disabled={!choose} onClick={choose}>
            {words}
          </button>
        ))}
      </div>
    </div>
  );
}

export function TitleMenu({ choices }: Pick<MenuProps, 'choices'>): ReactElement {
  return (
    <Menu title="A minute to midnight" choices={choices}>
      <p>
        Break the Hour Warden before the clock strikes. Dodge with <kbd>←</kbd> <kbd>→</kbd> or tap the floor.{' '}
        <kbd>P</kbd> pauses.
      </p>
      <ul>
        {SKILL_NAMES.map((name) => (
          <li key={name}>
            <SkillIcon name={name} />
            <strong>
              {name} <kbd>{SKILL_BOOK[name].letter}</kbd>
            </strong>
            {SKILL_BOOK[name].hint}
          </li>
        ))}
      </ul>
    </Menu>
  );
}

/** It is outside the fight's scope, so its timers run while the fight's stand still. */
export function PauseMenu({ choices, note }: Pick<MenuProps, 'choices'> & { note: string }): ReactElement {
  const { timer: pausedFor } = useStopwatch({ label: 'Paused for' });
  const [tip, setTip] = useState(0);
  const nextTip = useRepeat(() => setTip((tip + 1) % TIPS.length), '4s', { label: 'Next tip' });
  return (
    <Menu title="Paused" choices={choices}>
      <p>
        The fight has stood still for <TimerText timer={pausedFor} aria-label="Paused for" />.
      </p>
      <p className="arena-tip">
        {TIPS[tip]}
        <TimerBar timer={nextTip} direction="fill" />
      </p>
      <p role="status">{note}</p>
    </Menu>
  );
}

/** Its buttons do nothing for a second, since a tap or a key that was meant for the fight would wipe the result. */
export function OutcomeMenu({ title, detail, choices }: Outcome & Pick<MenuProps, 'choices'>): ReactElement {
  const [isLocked, setIsLocked] = useState(true);
  useTimeout(() => setIsLocked(false), '1s', { label: 'Menu lock' });
  const locked = Object.fromEntries(Object.keys(choices).map((words) => [words, undefined]));
  return (
    <Menu title={title} choices={isLocked ? locked : choices}>
      <p>{detail}</p>
    </Menu>
  );
}

export function GetReady({ onDone }: { onDone: () => void }): ReactElement {
  const { totalSeconds, timer } = useCountdown('2s', { onDone, label: 'Get ready' });
  return (
    <TimerRing timer={timer} className="arena-get-ready">
      {totalSeconds}
    </TimerRing>
  );
}
