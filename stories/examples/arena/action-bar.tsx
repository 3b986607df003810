import type { ReactElement } from 'react';
import { CooldownButton } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { SKILL_BOOK } from './skill-book.ts';
import type { Skills } from './use-skills.ts';

export function ActionBar({ buttons }: Pick<Skills, 'buttons'>): ReactElement {
  return (
    <div className="arena-actions" role="group" aria-label="Skills">
      {SKILL_BOOK.map(({ name, hotkey, hint }) => (
        <div key={name}>
          <CooldownButton {...buttons[name]} hotkey={hotkey} aria-label={name} title={hint}>
            <SkillIcon name={name} />
          </CooldownButton>
          <span aria-hidden>{name}</span>
        </div>
      ))}
    </div>
  );
}
