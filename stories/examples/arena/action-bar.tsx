import type { ReactElement } from 'react';
import { CooldownButton } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { SKILL_BOOK, SKILL_NAMES } from './skill-book.ts';
import type { Skills } from './use-skills.ts';

/** The spell queue: a press that comes this much too soon is carried out when the skill is ready. */
const QUEUE_MS = 400;

export function ActionBar({ skills, paused }: { skills: Skills; paused: boolean }): ReactElement {
  return (
    <div className="arena-actions" role="group" aria-label="Skills">
      {SKILL_NAMES.map((name) => (
        <div key={name}>
          <CooldownButton
            cooldown={skills.timers[name]}
            hotkey={`Key${SKILL_BOOK[name].letter}`}
            pressOn="down"
            onTrigger={skills.perform[name]}
            buffer={QUEUE_MS}
            // Let go in a pause, Nova charges on afterwards.
            onRelease={name === 'Nova' && !paused ? skills.releaseNova : undefined}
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
