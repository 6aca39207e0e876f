// The shelf of own level sets: what is put on it, and taken off.
import type { Game } from '#shared/catalog';
import { ownLevelsModeOf } from '#shared/engine/game';
import type { OwnLevel, OwnSet } from '#shared/engine/own-levels';
import { MEGABYTE } from '#shared/files/size-limit';
import { savedMessage } from '#shared/host/host';
import { applyChange } from '#shared/saved/household';
import {
  fitsOnShelf,
  isOnShelf,
  removed,
  setIdOf,
  SHELF_LIMITS,
  titleOf,
  type PresentSet,
} from '#shared/saved/shelf';
import type { Message } from '#shared/text/messages';
import type { SetToShelve } from '../play/editor';
import { loadGame } from './load-game';
import type { Services } from './services';

/** A level that keeps this share of its cells is still the same level. */
const LEAST_SHARE_KEPT = 0.75;

/** Why a set could not be put on the shelf. */
export const SHELF_FULL: Message = {
  id: 'shelf.full',
  max: SHELF_LIMITS.sets,
  megabytes: SHELF_LIMITS.characters / MEGABYTE,
};

/** Shows a game's shelf, or one set on it. */
export async function showShelf({ navigation }: Services, game: Game, setId?: string): Promise<void> {
  await navigation.showWhenReady(loadGame(game), (presentations) => ({
    name: 'shelf',
    game,
    presentations,
    setId,
  }));
}

/** A game's sets, the latest first. */
export function setsOf({ saved }: Services, game: Game): PresentSet[] {
  return saved.rows.sets.value
    .filter((set) => set.game === game.id)
    .filter(isOnShelf)
    .sort((a, b) => b.changed - a.changed);
}

/** The levels in a set's text. */
export function readSet(game: Game, text: string): OwnSet {
  const ownLevels = ownLevelsModeOf(game)?.ownLevels;
  if (!ownLevels) throw new RangeError(`"${game.id}" plays no own levels.`);
  return ownLevels.read(text);
}

/** A set's title on the shelf. Those of one name are numbered, from the oldest. */
export function shelfTitleOf(sets: readonly PresentSet[], { id, name }: PresentSet): Message {
  const number =
    sets
      .filter((set) => set.name === name)
      .toReversed()
      .findIndex((set) => set.id === id) + 1;
  return { id: 'shelf.set-title', title: titleOf(name), number };
}

/** Whether one level is the other with a few cells changed. */
function isRetouched(before: OwnLevel, after: OwnLevel | undefined): boolean {
  const [old, cells] = [before.maps.split(/\s+/), after?.maps.split(/\s+/) ?? []];
  return old.filter((cell, index) => cell === cells[index]).length >= LEAST_SHARE_KEPT * old.length;
}

/** The set that a file was when it was last opened: one of its name, with no changes of its own, that loses no level to it. */
function earlierCopyOf(services: Services, game: Game, { name, text }: SetToShelve): PresentSet | undefined {
  const namesakes = setsOf(services, game).filter((set) => set.name === name && !set.isOnlyHere);
  if (namesakes.length === 0) return undefined;
  const { levels } = readSet(game, text);
  const ids = new Set(levels.map(({ id }) => id));
  return namesakes.find((set) =>
    readSet(game, set.text).levels.every(
      (level, index) => ids.has(level.id) || isRetouched(level, levels[index]),
    ),
  );
}

/** Puts a set on the shelf, in place of the one that it was. Returns its id, or `undefined` if there is no room. */
export function shelve(services: Services, game: Game, set: SetToShelve): string | undefined {
  const { saved } = services;
  const { name, text, replaces, isInFile } = set;
  const [id, now] = [setIdOf(game.id, text), Date.now()];
  const known = saved.rows.sets.peek().find((each) => each.id === id);
  const isKnown = known !== undefined && isOnShelf(known);
  const before =
    isKnown || !isInFile || replaces
      ? setsOf(services, game).find((each) => each.id === replaces)
      : earlierCopyOf(services, game, set);
  const isOnlyHere = !isInFile && (!isKnown || known.isOnlyHere === true);
  const isUnchanged = isKnown && known.name === name && (known.isOnlyHere ?? false) === isOnlyHere;
  const row = {
    id,
    game: game.id,
    name,
    text,
    ...(isOnlyHere && { isOnlyHere }),
    changed: Math.max(now, (known?.changed ?? 0) + 1),
  };
  const sets = [...(before && before.id !== id ? [removed(before, now)] : []), ...(isUnchanged ? [] : [row])];
  if (!isKnown && !fitsOnShelf(applyChange(saved.household.peek(), { sets }).sets)) return undefined;
  if (sets.length > 0) saved.save({ sets });
  return id;
}

/** Asks where to write a set's file. */
export async function exportSet({ host, notices }: Services, { name, text }: PresentSet): Promise<void> {
  const file = await host.saveFile('levels', name, text);
  if (file) notices.notify(savedMessage(file));
}

/** Takes a set off the shelf, once that is confirmed. The bests stay, and are there again if it comes back. */
export function removeSet(services: Services, game: Game, set: PresentSet): void {
  const { navigation, saved, notices } = services;
  const title = titleOf(set.name);
  navigation.stackDialog({
    name: 'confirm',
    heading: 'shelf.remove-heading',
    question: { id: set.isOnlyHere ? 'shelf.remove-only-copy' : 'shelf.remove-question', title },
    action: 'shelf.remove',
    onConfirm() {
      saved.save({ sets: [removed(set, Date.now())] });
      notices.announce({ id: 'shelf.removed', title });
      void showShelf(services, game);
    },
  });
}
