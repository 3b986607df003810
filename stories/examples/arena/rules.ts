/** One of the three places where the hero can stand, from the left. */
export type Spot = 0 | 1 | 2;
export const SPOTS: readonly Spot[] = [0, 1, 2];

export const BOSS_HEALTH = 3000;
export const HERO_HEALTH = 5;
export const DAMAGE = { bolt: 40, meteor: 180, ember: 8, nova: 150 };
export const HIT_STOP_MS = 120;
const REPAIR = 300;

/** Where each of the boss's blows lands, given where the hero stands. */
const BLOWS = {
  hammer: (hero: Spot): Spot[] => [hero],
  pincer: (hero: Spot): Spot[] => [0, hero === 1 ? 1 : 2],
  right: (): Spot[] => [1, 2],
  left: (): Spot[] => [0, 1],
};

/** Something brief to draw: a spell in flight, a number, a blow on the floor. */
export interface Effect {
  id: number;
  kind: keyof typeof DAMAGE | 'crash' | 'hurt' | 'repair' | 'jolt' | 'interrupted';
  spot: Spot;
  text?: string;
}

export interface FightState {
  bossHealth: number;
  heroHealth: number;
  spot: Spot;
  /** Where the boss's next blow will land. */
  targets: readonly Spot[];
  repairing: boolean;
  /** The length of the cast under way, or 0. It is fixed at the start, so haste that ends midway does not restart it. */
  castMs: number;
  interruptions: number;
  effects: readonly Effect[];
  effectsMade: number;
}

export type Action =
  | { type: 'move'; to: Spot }
  | { type: 'hit'; spell: keyof typeof DAMAGE; power: number }
  | { type: 'cast'; castMs: number }
  | { type: 'aim'; blow: keyof typeof BLOWS }
  | { type: 'fade'; id: number }
  | { type: 'jolt' | 'strike' | 'beginRepair' | 'repair' };

export const OPENING: FightState = {
  bossHealth: BOSS_HEALTH,
  heroHealth: HERO_HEALTH,
  spot: 1,
  targets: [],
  repairing: false,
  castMs: 0,
  interruptions: 0,
  effects: [],
  effectsMade: 0,
};

export const isFurious = ({ bossHealth }: FightState): boolean => bossHealth <= BOSS_HEALTH * 0.4;

function show(state: FightState, kind: Effect['kind'], text?: string, spot: Spot = state.spot): FightState {
  const id = state.effectsMade;
  return { ...state, effects: [...state.effects, { id, kind, spot, text }], effectsMade: id + 1 };
}

function hitBoss(state: FightState, spell: keyof typeof DAMAGE, power: number): FightState {
  const damage = Math.round(DAMAGE[spell] * power);
  const castMs = spell === 'meteor' ? 0 : state.castMs;
  return show({ ...state, castMs, bossHealth: Math.max(0, state.bossHealth - damage) }, spell, `${damage}`);
}

function interruptCast(state: FightState): FightState {
  if (state.castMs === 0) return state;
  return show({ ...state, castMs: 0, interruptions: state.interruptions + 1 }, 'interrupted', 'Interrupted');
}

function strike(state: FightState): FightState {
  let struck: FightState = { ...state, targets: [] };
  for (const spot of state.targets) struck = show(struck, 'crash', undefined, spot);
  if (!state.targets.includes(state.spot)) return struck;
  return show(interruptCast({ ...struck, heroHealth: state.heroHealth - 1 }), 'hurt', 'Ouch');
}

/** The rules know nothing of time: timers decide when each action happens. */
export function play(state: FightState, action: Action): FightState {
  switch (action.type) {
    case 'move':
      return action.to === state.spot ? state : interruptCast({ ...state, spot: action.to });
    case 'hit':
      return hitBoss(state, action.spell, action.power);
    case 'cast':
      return { ...state, castMs: action.castMs };
    case 'jolt':
      return show({ ...state, repairing: false }, 'jolt', state.repairing ? 'Jammed!' : 'No effect');
    case 'aim':
      return { ...state, targets: BLOWS[action.blow](state.spot) };
    case 'strike':
      return strike(state);
    case 'beginRepair':
      return { ...state, repairing: true };
    case 'repair': {
      const bossHealth = Math.min(BOSS_HEALTH, state.bossHealth + REPAIR);
      return show({ ...state, bossHealth, repairing: false }, 'repair', `+${bossHealth - state.bossHealth}`);
    }
    case 'fade':
      return { ...state, effects: state.effects.filter(({ id }) => id !== action.id) };
  }
}
