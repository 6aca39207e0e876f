import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { exportFrozenBubble } from '#shared/games/bubble-shooter/levels/frozen-bubble';
import { printLevel } from '#shared/games/bubble-shooter/levels/print';
import { fire, only, startGame } from '../play';
import { setIn } from './reading';
import { bubbleShooter } from '../../../../support/classic-rules';
import { t } from '../../../../support/text';

describe('the export', () => {
  const rowsDeep = (depth: number) =>
    Array.from({ length: depth }, (_, row) => '0'.repeat(8 - (row % 2))).join('\n');

  test('pads each level to 10 rows, with no # lines', () => {
    const [long, short] = ['-   -   -   -   -   -   -   -\n', '  -   -   -   -   -   -   -\n'];
    const padding = short + (long + short).repeat(4);
    expect(exportFrozenBubble(setIn('# One\n0123----\n# Note\n\n# Two\n----4567\n\n# End'))).toEqual({
      ok: true,
      text: `0   1   2   3   -   -   -   -\n${padding}\n-   -   -   -   4   5   6   7\n${padding}`,
    });
  });

  test('reads back as the same levels', () => {
    const set = setIn(`${rowsDeep(10)}\n\n${rowsDeep(3)}`);
    const result = exportFrozenBubble(set);
    expect(result.ok && setIn(result.text)).toEqual(set);
  });

  test.each([
    ['000000000', "It is 9 wide, and Frozen Bubble's levels are 8 wide."],
    [rowsDeep(11), 'It has 11 rows, and Frozen Bubble allows 10.'],
    ['0000000W', 'It has special cells, and Frozen Bubble has none.'],
  ])('names a level that does not fit, and why (%#)', (map, why) => {
    const reason = `Level 2 does not fit. ${why}`;
    const result = exportFrozenBubble(setIn(`00000000\n\n${map}`));
    expect({ ...result, reason: t(result.reason) }).toEqual({ ok: false, level: 2, reason });
  });
});

// The set is GPL, so it is read where Debian's frozen-bubble-data puts it, and never copied.
const INSTALLED_SET = '/usr/share/games/frozen-bubble/data/levels';
const isRequired = process.env.POPCADE_REQUIRE_E2E === '1' && process.platform === 'linux';

describe.runIf(isRequired || existsSync(INSTALLED_SET))("Frozen Bubble's own set", () => {
  const installed = () => readFileSync(INSTALLED_SET, 'utf8');

  test('reads as 100 levels and 3,032 bubbles', () => {
    const { levels } = setIn(installed());
    expect(levels).toHaveLength(100);
    expect(levels.flatMap(({ rows }) => rows.flat()).filter((cell) => cell !== null)).toHaveLength(3032);
  });

  test('plays: every level takes a shot, and the bot goes on from level to level', () => {
    for (const level of setIn(installed()).levels) {
      expect(only('landed', fire(startGame({ maps: printLevel(level) }), 100))).toHaveLength(1);
    }
    const setup = newSetup('bubble-shooter', 1, { maps: installed() });
    expect(playWithBots(bubbleShooter, setup, 20_000).state.cleared).toBeGreaterThanOrEqual(3);
  });

  test('is exported with the very lines that it has', () => {
    const linesOf = (text: string) => text.trim().split(/ *\n/);
    const result = exportFrozenBubble(setIn(installed()));
    expect(result.ok && linesOf(result.text)).toEqual(linesOf(installed()));
  });
});
