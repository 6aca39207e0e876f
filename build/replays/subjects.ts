import { GAMES, newSetup, NO_ASSISTS } from '#shared/catalog';
import { assistsOfTwo } from '#shared/engine/assists';
import { allModesOf } from '#shared/engine/game';
import { BOT_OPTION } from '#shared/engine/options';
import type { Setup } from '#shared/engine/setup';
import { REPLAY_EXTENSION } from '#shared/saved/replay-file';

const SEED = 2;

/** A mode of single levels is recorded this far along, where its boards are the richest. */
const FAR_SHARE = 0.9;

const OWN_MAPS = `# Every kind of cell
S 0 0 W 1 1 S 2
 0 B 1 2 2 B 2
3 3 W 0 S 1 1 3

# Étroit
4 4 5 5 6 6
 4 B 5 W 6
`;

/** A run that a bot records as a fixture. */
export interface Subject {
  file: string;
  setup: Setup;
}

function subjectOf(name: string, setup: Setup): Subject {
  return { file: `${setup.game}-${name}-v${setup.rulesVersion}${REPLAY_EXTENSION}`, setup };
}

/** A match with every kind of option, and with assists that differ between its seats. */
const HANDICAPPED = newSetup('bubble-shooter', SEED, {
  mode: 'versus-normal',
  options: { rows: 2, pace: 32, rows2: 7, pace2: 4, chains: 1 },
  assists: assistsOfTwo({ ...NO_ASSISTS, fullGuide: true }, { ...NO_ASSISTS, noShotTimer: true }),
});

/** Every mode of every game, with a bot in any seat that can take one, and an assisted run on own maps. */
const EVERY_MODE = GAMES.flatMap((game) =>
  allModesOf(game).flatMap(({ id: mode, table, levels, canSeatBot, ownLevels }) => {
    const { id, assists: switches } = game;
    const level = table === 'per-level' ? Math.ceil(FAR_SHARE * levels) : 1;
    const options = canSeatBot ? { [BOT_OPTION]: 1 } : undefined;
    const subject = subjectOf(mode, newSetup(id, SEED, { mode, level, options }));
    if (!ownLevels) return [subject];
    const assists = {
      ...NO_ASSISTS,
      speed: 70,
      ...Object.fromEntries(switches.map((each) => [each.id, true])),
    };
    return [subject, subjectOf('own-maps', newSetup(id, SEED, { mode, maps: OWN_MAPS, assists }))];
  }),
);

/** The fixtures that today's rules must have. */
export const SUBJECTS: readonly Subject[] = [...EVERY_MODE, subjectOf('handicap', HANDICAPPED)];
