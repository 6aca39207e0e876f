import * as v from 'valibot';
import type { Entry } from './entries';
import { nameSchema } from './fields';
import { charactersOf, DEFAULT_NAME, MAX_NAME_LENGTH } from './player-name';
import { changedSchema, idSchema } from './rows';

/** The most players that can be added. Each has a face to themselves. */
export const MAX_PLAYERS = 12;

/** The faces that a player can have. Those after the first {@link MAX_PLAYERS} are rewards. */
export const FACES = [
  'smile',
  'wink',
  'shades',
  'crown',
  'cat',
  'glasses',
  'bow',
  'pirate',
  'cap',
  'moustache',
  'headphones',
  'sprout',
  'bunny',
  'astronaut',
  'wizard',
  'robot',
  'dragon',
  'champion',
] as const;

/** One of {@link FACES}. */
export type Face = (typeof FACES)[number];

/** Parses a {@link Player}. */
export const playerSchema = v.strictObject({
  id: idSchema,
  name: nameSchema,
  face: v.picklist(FACES),
  /** A removed player is out of sight, with all that is theirs, until they are brought back. */
  isRemoved: v.boolean(),
  changed: changedSchema,
});

/** A person in the household. */
export type Player = v.InferOutput<typeof playerSchema>;

/** The player that every machine starts with, and who owns whatever version 1 stored. */
export const FIRST_PLAYER: Player = {
  id: 'first',
  name: DEFAULT_NAME,
  face: FACES[0],
  isRemoved: false,
  changed: 0,
};

/** Every player, the removed too. One who is known only by their entries takes the name on those. */
export function allPlayers(rows: readonly Player[], entries: readonly Entry[]): Player[] {
  const players = new Map([FIRST_PLAYER, ...rows].map((player) => [player.id, player]));
  for (const { player: id, name } of entries) {
    if (!players.has(id))
      players.set(id, { ...FIRST_PLAYER, id, name, face: freeFace([...players.values()]) });
  }
  const all = [...players.values()];
  // Two machines may each have removed the player that the other kept.
  return all.some(isPresent) ? all : all.map((player) => ({ ...player, isRemoved: false }));
}

/** Whether a player has not been removed. */
export function isPresent(player: Player): boolean {
  return !player.isRemoved;
}

/** Whether two names are one, whatever their capitals and however their accents are encoded. */
function isSameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

/** The player with this name: one who is present, or else a removed one. */
export function findPlayer(players: readonly Player[], name: string): Player | undefined {
  const named = players.filter((player) => isSameName(player.name, name));
  return named.find(isPresent) ?? named[0];
}

/** This name, with a number after it if a player who is present has it already. */
export function freeName(players: readonly Player[], wanted: string): string {
  let name = wanted;
  for (let number = 2; findPlayer(players.filter(isPresent), name); number++) {
    const suffix = ` ${number}`;
    name =
      charactersOf(wanted)
        .slice(0, MAX_NAME_LENGTH - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return name;
}

/** The wanted face, or else the first that nobody present has. */
export function freeFace(players: readonly Player[], wanted: Face = FACES[0]): Face {
  const isFree = (face: Face): boolean =>
    !players.some((player) => isPresent(player) && player.face === face);
  return [wanted, ...FACES].find(isFree) ?? wanted;
}
