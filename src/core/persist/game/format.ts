import { checkFields, isCount, isTime, type Rule } from '../../kinds/saver.js';
import { checkReadable, readSaves, type SavedTimers } from '../format.js';

/** What `persistGame` stores. */
export interface SavedGame {
  version: 2;
  kind: 'game';
  /** The wall time of saving, in epoch milliseconds. */
  savedAt: number;
  /** Whether the game had paused its own world, so that time away does not count. */
  paused: boolean;
  /** The time away of a load that never got as far as telling the player. */
  untoldAway?: number | undefined;
  /** Who plays: the one with the highest turn, and among those the highest id. Each load takes the next turn. */
  turn: number;
  player: string;
  state: unknown;
  timers: SavedTimers;
}

export type Player = Pick<SavedGame, 'turn' | 'player'>;

const RULES: Rule<SavedGame>[] = [
  ['kind', "'game', as persistGame writes it", (value) => value === 'game'],
  ['version', '2', (value) => value === 2],
  ['savedAt', 'epoch milliseconds', (value) => Number.isFinite(value)],
  ['untoldAway', '0 or more', (value) => value === undefined || isTime(value)],
  ['turn', 'an integer of 0 or more', isCount],
  ['player', 'a string', (value) => typeof value === 'string'],
];

export function readGame(caller: string, value: unknown): SavedGame {
  checkReadable(caller, 'saved', value, 'persistGame');
  const saved = checkFields(caller, 'saved', value as SavedGame, RULES);
  readSaves(caller, saved.timers);
  return saved;
}

export function outranks(one: Player, other: Player): boolean {
  return one.turn === other.turn ? one.player > other.player : one.turn > other.turn;
}
