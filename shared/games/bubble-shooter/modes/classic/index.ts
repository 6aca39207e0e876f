import classicMaps from '../../../../../assets/levels/classic.txt?raw';
import type { OwnLevels } from '../../../../engine/game';
import { seedRandom, type Random } from '../../../../engine/random';
import type { OpenedFile } from '../../../../files/opened-file';
import { MessageError } from '../../../../text/errors';
import { openLevelFile } from '../../levels/file';
import { printLevel, printLevelSet } from '../../levels/print';
import { levelsOf } from '../../levels/read';
import type { BubbleState, Layout } from '../../rules/state';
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
}

/** Lays out one level of the set. Throws an error for players if the set ends before it. */
function layOut({ maps }: ClassicState, level: number, dealer: Random, score = 0): Layout {
  const text = maps[level - 1];
  const [map] = text === undefined ? [] : levelsOf(text);
  if (!map) throw new MessageError({ id: 'level-file.past-last-level', level, last: maps.length });
  return layOutLevel(map, level, dealer, score);
}

/** As much of an own set as a run has needed. One more level is kept, or this would become the last. */
function mapsUsed({ mode, level }: BubbleState<ClassicState>): string | undefined {
  if (!mode.isOwnSet) return undefined;
  return mode.maps
    .slice(0, level + 1)
    .map((text, index) => (index + 1 < mode.firstLevel ? SKIPPED_MAP : text))
    .join('\n');
}

function readLevelFile(file: OpenedFile): OwnLevels {
  const opened = openLevelFile(file);
  if ('error' in opened) return opened;
  return { maps: printLevelSet(opened.set), levels: opened.set.levels.length, warning: opened.warning };
}

const rules = createRules<ClassicState>({
  open({ maps, level, seed }) {
    const texts = levelsOf(maps ?? classicMaps).map((map) => printLevel({ ...map, comments: [] }));
    const mode = { maps: texts, firstLevel: level, isOwnSet: maps !== undefined };
    return { mode, ...layOut(mode, level, seedRandom(seed)) };
  },
  afterLandings: (state, _landings, events) =>
    afterLevelShot(state, state.level === state.mode.maps.length, events),
  nextLayout: ({ mode, level, sides: [{ dealer, score }] }) => layOut(mode, level + 1, dealer, score),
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
  readLevelFile,
};
