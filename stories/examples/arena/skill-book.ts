/** The action bar, in order. The first three share the global cooldown. */
export const SKILL_BOOK = [
  { name: 'Bolt', hotkey: 'q', hint: 'A quick hit. Three charges.' },
  { name: 'Ember', hotkey: 'w', hint: 'Burns. Stacks to three.' },
  { name: 'Meteor', hotkey: 'e', hint: 'Huge, if you stand still.' },
  { name: 'Jolt', hotkey: 'a', hint: 'Jams the boss’s repair.' },
  { name: 'Haste', hotkey: 's', hint: 'Spells twice as fast.' },
  { name: 'Slow', hotkey: 'd', hint: 'The boss in slow motion.' },
] as const;

export type SkillName = (typeof SKILL_BOOK)[number]['name'];
