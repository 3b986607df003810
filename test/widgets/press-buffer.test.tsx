import { fireEvent, screen } from '@testing-library/react';
import { CooldownButton, type CooldownButtonProps, useCooldowns } from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

/** Two spells that share a cooldown of 1000. */
function spells(first: Partial<CooldownButtonProps> = {}) {
  const stage = createStage();
  function Bar(props: Partial<CooldownButtonProps>) {
    const spell = { duration: 10, shared: ['global' as const] };
    const cooldowns = useCooldowns({ global: { duration: 1000 }, fire: spell, frost: spell });
    return (['fire', 'frost'] as const).map((id) => (
      <CooldownButton
        key={id}
        aria-label={id}
        cooldown={cooldowns[id]}
        buffer={200}
        onTrigger={stage.noter(id)}
        {...props}
      />
    ));
  }
  const update = (props: Partial<CooldownButtonProps>) => stage.show(<Bar {...props} />);
  update(first);
  const press = (id: string) => fireEvent.click(screen.getByLabelText(id));
  return { ...stage, update, press };
}

test.each([
  [800, 1, ['fire@0', 'frost@1000']],
  [799, 1, ['fire@0']],
  [1850, 0.5, ['fire@0', 'frost@2000']],
  [1700, 0.5, ['fire@0']],
])(
  'a press at %d, at a scale of %d, is carried out only if it is ready within the buffer',
  async (at, scale, expected) => {
    const { clock, log, press, scheduler } = spells();
    scheduler().setTimeScale(scale);
    press('fire');
    await clock.advance(at);
    press('frost');
    await clock.advance(5000);
    expect(log).toEqual(expected);
  },
);

test('of buttons that share a cooldown, the latest press wins', async () => {
  const { clock, log, press } = spells();
  press('fire');
  await clock.advance(900);
  press('frost');
  press('fire');
  await clock.advance(5000);
  expect(log).toEqual(['fire@0', 'fire@1000']);
});

test('a press during a hit-stop, by hotkey too, is carried out when that ends', async () => {
  const { clock, log, noter, scheduler, update } = spells();
  update({ hotkey: 'q', onPress: noter('press') });
  scheduler().pauseFor(80);
  fireEvent.keyDown(document.body, { key: 'q' });
  await clock.advance(100);
  expect(log).toEqual(['press@0', 'press@0', 'frost@80']);
});

test.each(['disabling', 'unmounting', 'clearing the scope'])('%s drops a buffered press', async (how) => {
  const { clock, log, press, update, show, scheduler } = spells();
  press('fire');
  await clock.advance(900);
  press('frost');
  if (how === 'disabling') update({ disabled: true });
  else if (how === 'unmounting') show(null);
  else scheduler().clear();
  await clock.advance(5000);
  expect(log).toEqual(['fire@0']);
});

test('a name that no key gives is reported once, and still matched; other bad props are reported', () => {
  const { log, errors, update } = spells({ hotkey: 'Spce', buffer: 0 });
  fireEvent.keyDown(document.body, { key: 'Spce' });
  update({ buffer: -1 });
  update({ pressOn: 'up' as any });
  expect([log, [...new Set(errors)], errors.length]).toEqual([
    ['fire@0'],
    ['hotkey', 'buffer', 'pressOn'].map((prop) => expect.stringContaining(`CooldownButton: ${prop} must be`)),
    6,
  ]);
});

/** A button that charges while held, and is ready at 1000. */
function chargedSpell() {
  const stage = spells();
  const { noter, press, update } = stage;
  press('fire');
  stage.log.length = 0;
  update({ pressOn: 'down', onPress: noter('press'), onRelease: noter('release') });
  const tap = () => {
    fireEvent.pointerDown(screen.getByLabelText('frost'));
    fireEvent.pointerUp(screen.getByLabelText('frost'));
  };
  return { ...stage, tap };
}

test.each([
  ['is carried out', [900], ['press@900', 'frost@1000', 'release@1000']],
  ['is dropped', [500], ['press@500', 'release@700']],
  ['is replaced', [850, 50], ['press@850', 'release@900', 'press@900', 'frost@1000', 'release@1000']],
])('the release of a buffered press waits until the press %s', async (_, gaps, expected) => {
  const { clock, log, tap } = chargedSpell();
  for (const gap of gaps) {
    await clock.advance(gap);
    tap();
  }
  await clock.advance(5000);
  expect(log).toEqual(expected);
});

test('a release that is waiting is not reported after an unmount', async () => {
  const { clock, log, show, tap } = chargedSpell();
  await clock.advance(900);
  tap();
  show(null);
  await clock.advance(5000);
  expect(log).toEqual(['press@900']);
});

test.each([
  [0, ['fire@0']],
  [900, ['fire@0', 'frost@5900']],
])('a press at %d, and then a freeze, gives %j', async (at, expected) => {
  const { clock, press, log } = spells();
  press('fire');
  await clock.advance(at);
  press('frost');
  await clock.step(5000);
  expect(log).toEqual(expected);
});
