import type { GameId } from '#shared/catalog';
import { LAST_WAVE, waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import { allMaps } from '#shared/games/bubble-shooter/modes/journey/levels';
import { LAST_LEVEL, puzzleOf } from '#shared/games/chain-reaction/modes/puzzles/levels';
import { levelName } from '#shared/text/level-names';
import classic from '../../assets/levels/classic.txt?raw';
import zen from '../../assets/levels/zen.txt?raw';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** The English messages that the built-in levels' names call for, by id. */
export function levelNameMessages(): Map<string, string> {
  const levels: [GameId, readonly { name: string }[]][] = [
    ['balloon-pop', upTo(LAST_WAVE).map(waveOf)],
    ['chain-reaction', upTo(LAST_LEVEL).map(puzzleOf)],
    ['bubble-shooter', [...levelsOf(classic), ...levelsOf(zen), ...allMaps()]],
  ];
  return new Map(
    levels.flatMap(([game, named]) => named.map(({ name }) => [levelName(game, name).id, name])),
  );
}
