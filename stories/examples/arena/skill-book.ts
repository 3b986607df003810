import type { CooldownDefinition } from 'tickloom';

export type SkillName = 'Bolt' | 'Ember' | 'Meteor' | 'Nova' | 'Jolt' | 'Haste' | 'Slow';

interface Skill extends CooldownDefinition<'Global'> {
  /** The letter at its place on a QWERTY keyboard. */
  letter: string;
  hint: string;
}

/** The action bar, in order. The spells are those that share the global cooldown. */
export const SKILL_BOOK: Record<SkillName, Skill> = {
  Bolt: { letter: 'Q', duration: '2s', shared: ['Global'], maxCharges: 3, hint: 'Quick. Three charges.' },
  Ember: { letter: 'W', duration: '3s', shared: ['Global'], hint: 'Burns. Stacks to three.' },
  Meteor: { letter: 'E', duration: '6.5s', shared: ['Global'], hint: 'Huge, if you stand still.' },
  Nova: { letter: 'R', duration: '10s', hint: 'Hold to charge, then let go.' },
  Jolt: { letter: 'A', duration: '8s', hint: 'Jams the boss’s repair.' },
  Haste: { letter: 'S', duration: '18s', hint: 'Spells twice as fast.' },
  Slow: { letter: 'D', duration: '20s', hint: 'The boss in slow motion.' },
};

export const SKILL_NAMES = Object.keys(SKILL_BOOK) as SkillName[];

/** The same skills, with only what `useCooldowns` takes. */
export const SKILL_COOLDOWNS = Object.fromEntries(
  Object.entries(SKILL_BOOK).map(([name, { duration, shared, maxCharges }]) => [
    name,
    { duration, shared, maxCharges },
  ]),
) as Record<SkillName, CooldownDefinition<'Global'>>;
