import { type ReactElement, useState } from 'react';
import { CooldownButton, type CooldownDefinition, useCooldowns } from 'tickloom';
import 'tickloom/styles.css';

const SPELLS: Record<string, CooldownDefinition> = {
  Spark: { duration: '2s', maxCharges: 2, shared: ['global'] },
  Frost: { duration: '5s', shared: ['global'] },
  Nova: { duration: '9s', shared: ['global'] },
};

export function SpellBook(): ReactElement {
  const [level, setLevel] = useState(2);
  const known = Object.entries(SPELLS).slice(0, level);
  const cooldowns = useCooldowns<string>({ global: { duration: '700ms' }, ...Object.fromEntries(known) });
  return (
    <>
      <div>
        {known.map(([id], index) => (
          <CooldownButton key={id} cooldown={cooldowns[id]} hotkey={`${index + 1}`}>
            {id}
          </CooldownButton>
        ))}
      </div>
      <button onClick={() => setLevel(level === 2 ? 3 : 2)}>{level === 2 ? 'Learn' : 'Forget'} Nova</button>
    </>
  );
}
