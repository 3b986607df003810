import type { ReactElement } from 'react';
import { CooldownButton } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { SKILL_BOOK, SKILL_NAMES } from './skill-book.ts';
import { HIT_STOP_MS, type Skills } from './use-skills.ts';

/** The spell queue: a press that comes this much too soon is carried out when the skill is ready. */
const QUEUE_MS = 400;

export function ActionBar({ skills, paused }: { skills: Skills; paused: boolean }): ReactElement {
  // A held skill waits out a hit-stop and no more. Let go in a pause, it charges on afterwards.
  const held = { buffer: HIT_STOP_MS, onRelease: paused ? undefined : skills.releaseNova };
  return (
    <div className="arena-actions" role="group" aria-label="Skills">
      {SKILL_NAMES.map((name) => (
        <div key={name}>
          <CooldownButton
            cooldown={skills.timers[name]}
            hotkey={`Key${SKILL_BOOK[name].letter}`}
            pressOn="down"
            onTrigger={skills.perform[name]}
            {...(name === 'Nova' ? held : { buffer: QUEUE_MS })}
            aria-label={name}
            title={SKILL_BOOK[name].hint}
          >
            <SkillIcon name={name} />
          </CooldownButton>
          <span aria-hidden>{name}</span>
        </div>
      ))}
    </div>
  );
}
