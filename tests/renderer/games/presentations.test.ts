import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { toTicks } from '#shared/engine/time';
import { loadGame, loadMode } from '../../../renderer/actions/load-game';
import { MUSIC_NAMES } from '../../../renderer/audio/music-names';
import { EVERY_MODE, oneTo } from '../../support/runs';
import { t, text } from '../../support/text';

test.each(GAMES)('$id presents each of its modes once, and has the editor that it names', async (game) => {
  const { modes, loadEditor } = await loadGame(game);
  expect(modes.map(({ mode }) => mode.id).sort()).toEqual(
    [...game.modes, game.daily].map(({ id }) => id).sort(),
  );
  expect(Boolean(loadEditor)).toBe(Boolean(game.editor));
});

test('every piece of music but the lobby’s is played in some level of some mode', async () => {
  const played = new Set(['lobby']);
  for (const { mode, setupOf } of EVERY_MODE) {
    const { presentation } = await loadMode(setupOf(1));
    for (const level of oneTo(mode.levels)) played.add(presentation.music(setupOf(1, { level })));
  }
  played.delete(undefined);
  expect([...played].sort()).toEqual([...MUSIC_NAMES].sort());
});

describe.each(EVERY_MODE)('$name', ({ mode, rules, setupOf }) => {
  test('has a map if, and only if, it keeps progress', async () => {
    const { presentation } = await loadMode(setupOf(1));
    expect(Boolean(presentation.LevelMap)).toBe(mode.levelIds !== undefined);
  });

  if (!mode.hasEnd) return;
  test('ends at a card with one of the promised headings, which tells its result', async () => {
    const { presentation } = await loadMode(setupOf(2));
    const { heading, summary } = presentation.card(
      playWithBots(rules, setupOf(2), toTicks(3600)).state,
      text,
    );
    expect(t(heading)).toMatch(/^(Game over|GAME OVER!|You win!|Level completed|Level failed|Finished!)$/);
    expect(t(summary)).toMatch(/\w\.”?$/);
  });
});
