import classicMaps from '../../../../../assets/levels/classic.txt?raw';
import type { OwnScore } from '../../../../engine/own-levels';
import { seedRandom } from '../../../../engine/random';
import { MessageError } from '../../../../text/errors';
import type { Level } from '../../levels/level';
import { OWN_SETS, ownLevelId } from '../../levels/own-set';
import { printLevel } from '../../levels/print';
import { levelsOf } from '../../levels/read';
import { isClear } from '../../rules/landing';
import type { BubbleState } from '../../rules/state';
import { createRules, MODE_DEFAULTS, type BubbleMode } from '../common';
import { afterLevelShot, layOutLevel } from '../solo';

/** The shortest level there is. It stands in for a level that a run skipped, so the others keep their numbers. */
const SKIPPED_MAP = '0-----\n';

/** What Classic adds to the state. */
export interface ClassicState {
  /** Each level of the set as text, which is far cheaper to clone than its cells. */
  maps: string[];
  /** The level at which the run began. */
  firstLevel: number;
  /** Whether the set is the player's own. */
  isOwnSet: boolean;
  /** In such a set, the levels that are cleared. */
  ownScores: OwnScore[];
}

/** One level of the set. Throws an error for players if the set ends before it. */
function mapOf({ maps }: ClassicState, level: number): Level {
  const text = maps[level - 1];
  const [map] = text === undefined ? [] : levelsOf(text);
  if (!map) throw new MessageError({ id: 'level-file.past-last-level', level, last: maps.length });
  return map;
}

/** As much of an own set as a run has needed. One more level is kept, or this would become the last. */
function mapsUsed({ mode, level }: BubbleState<ClassicState>): string | undefined {
  if (!mode.isOwnSet) return undefined;
  return mode.maps
    .slice(0, level + 1)
    .map((text, index) => (index + 1 < mode.firstLevel ? SKIPPED_MAP : text))
    .join('\n');
}

function noteOwnScore({ mode, level, sides }: BubbleState<ClassicState>): void {
  const before = mode.ownScores.reduce((sum, { score }) => sum + score, 0);
  mode.ownScores.push({ level: ownLevelId(mapOf(mode, level)), score: sides[0].score - before });
}

const rules = createRules<ClassicState>({
  open({ maps, level, seed }) {
    const texts = levelsOf(maps ?? classicMaps).map((map) => printLevel({ ...map, comments: [] }));
    const mode = { maps: texts, firstLevel: level, isOwnSet: maps !== undefined, ownScores: [] };
    return { mode, ...layOutLevel(mapOf(mode, level), level, seedRandom(seed)) };
  },
  afterLandings(state, _landings, events) {
    afterLevelShot(state, state.level === state.mode.maps.length, events);
    if (state.mode.isOwnSet && isClear(state.sides[0])) noteOwnScore(state);
  },
  nextLayout: ({ mode, level, sides: [{ dealer, score }] }) =>
    layOutLevel(mapOf(mode, level + 1), level + 1, dealer, score),
});

/** Classic: three levels in a row, or those of a player's own set. */
export const classic: BubbleMode<ClassicState> = {
  ...MODE_DEFAULTS,
  id: 'classic',
  title: 'mode.classic',
  tagline: 'bubble-shooter.classic-tagline',
  levels: 3,
  table: 'top-ten',
  rankBy: ['cleared', 'score'],
  rulesVersion: 1,
  rules: { ...rules, mapsUsed },
  ownLevels: { ...OWN_SETS, scoresIn: ({ mode }) => mode.ownScores },
};
