import { GAMES, newSetup, NO_ASSISTS } from '#shared/catalog';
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

/** The fixtures that today's rules must have: every mode of every game, and an assisted run on own maps. */
export const SUBJECTS: readonly Subject[] = GAMES.flatMap(({ id, modes, assists: switches }) =>
  modes.flatMap(({ id: mode, table, levels, readLevelFile }) => {
    const level = table === 'per-level' ? Math.ceil(FAR_SHARE * levels) : 1;
    const subject = subjectOf(mode, newSetup(id, SEED, { mode, level }));
    if (!readLevelFile) return [subject];
    const assists = {
      ...NO_ASSISTS,
      speed: 70,
      ...Object.fromEntries(switches.map((each) => [each.id, true])),
    };
    return [subject, subjectOf('own-maps', newSetup(id, SEED, { mode, maps: OWN_MAPS, assists }))];
  }),
);
