import { GAMES, newSetup } from '#shared/catalog';
import type { Setup } from '#shared/engine/setup';
import { REPLAY_EXTENSION } from '#shared/replay-file';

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
export const SUBJECTS: readonly Subject[] = GAMES.flatMap(({ id, modes, playsOwnMaps }) => {
  const subjects = modes.map(({ id: mode, table, levels }) => {
    const level = table === 'per-level' ? Math.ceil(FAR_SHARE * levels) : 1;
    return subjectOf(mode, newSetup(id, SEED, { mode, level }));
  });
  if (!playsOwnMaps) return subjects;
  const assists = { speed: 70, noShotTimer: true, fullGuide: true };
  return [...subjects, subjectOf('own-maps', newSetup(id, SEED, { maps: OWN_MAPS, assists }))];
});
