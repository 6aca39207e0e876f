import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { Playback } from '#shared/engine/playback';
import { recordingOf } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import { looksLikeReplay, printReplay, readReplay } from '#shared/saved/replay-file';
import { anyAssists, anyLog, anySeed, EVERY_MODE, playLog } from '../../support/runs';
import { balloonPop, bubbleShooter } from '../../support/classic-rules';
import { t } from '../../support/text';

const DAMAGED = { problem: 'run is damaged, or is not a Popcade replay.' };
const RUN = playWithBots(balloonPop, newSetup('balloon-pop', 12_345), toTicks(15));
const TEXT = printReplay(RUN);
const GOOD = { recording: recordingOf(RUN) };

function readBytes(bytes: Uint8Array) {
  const read = readReplay({ name: 'run', bytes });
  return 'problem' in read ? { problem: t(read.problem) } : read;
}

const read = (text: string, encoding = 'utf8') => readBytes(Buffer.from(text, encoding));
const readEdited = (changes) => read(JSON.stringify({ ...JSON.parse(TEXT), ...changes }));
const readWithSetup = (changes) => read(printReplay({ ...RUN, setup: { ...RUN.setup, ...changes } }));

test.each(EVERY_MODE)('any run of $name comes back from its file', (mode) => {
  fc.assert(
    fc.property(anySeed, anyAssists(mode.game), anyLog(mode, 200), (seed, assists, log) => {
      const run = playLog(mode.rules, mode.setupOf(seed, { assists }), log, 200);
      expect(read(printReplay(run))).toEqual({ recording: recordingOf(run) });
    }),
    { numRuns: 10 },
  );
});

test('a file holds no result, and one that is written into it is not read', () => {
  expect(Object.keys(JSON.parse(TEXT))).toEqual([
    'format',
    'version',
    'setup',
    'ticks',
    'inputs',
    'checksum',
  ]);
  expect(readEdited({ score: 1e6, outcome: { won: true } })).toEqual(GOOD);
});

test('of a large set of own maps, a file holds just what gives the same run', () => {
  const maps = Array.from(
    { length: 500 },
    (_, n) => `# Niveau n° ${n + 1}\n0 0 1 1 2 2 3 3\n 0 0 1 1 2 2 3\n`,
  ).join('\n');
  const run = playWithBots(bubbleShooter, newSetup('bubble-shooter', 1, { maps, level: 20 }), toTicks(40));
  const text = printReplay(run);
  const playback = new Playback(bubbleShooter, read(text).recording);
  playback.seek(Infinity);
  expect(run.state.cleared).toBeGreaterThan(0);
  expect(text.length).toBeLessThan(maps.length / 10);
  expect({ ...playback.state, mode: undefined }).toEqual({ ...run.state, mode: undefined });
});

test.each([
  ['a BOM and CRLF', `\ufeff${TEXT.replace('\n', '\r\n')}`, 'utf8'],
  ['UTF-16', `\ufeff${TEXT}`, 'utf16le'],
  ['indentation', JSON.stringify(JSON.parse(TEXT), undefined, '\t'), 'utf8'],
  [
    'its keys in another order',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(TEXT)).sort())),
    'utf8',
  ],
])('a file that an editor saved with %s opens as it is', (_, text, encoding) => {
  expect(read(text, encoding)).toEqual(GOOD);
});

test('a replay is known by its name or by its first bytes', () => {
  const levels = Buffer.from('0 0 1 1 2 2\n');
  expect(looksLikeReplay({ name: 'BEST.POPCADE', bytes: levels })).toBe(true);
  expect(looksLikeReplay({ name: 'best.popcade.txt', bytes: Buffer.from(`\ufeff${TEXT}`, 'utf16le') })).toBe(
    true,
  );
  expect(looksLikeReplay({ name: 'levels', bytes: levels })).toBe(false);
});

describe('a file that cannot be played gets a message, before a tick is simulated', () => {
  test.each([
    ['empty', ''],
    ['full of NULs', '\0'.repeat(4096)],
    ['other JSON', '{"version":1,"entries":[]}'],
    ['brackets a million deep', '['.repeat(1e6) + ']'.repeat(1e6)],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual(DAMAGED);
  });

  test('cut short anywhere', () => {
    for (let length = 0; length < TEXT.trimEnd().length; length++)
      expect(read(TEXT.slice(0, length))).toEqual(DAMAGED);
  });

  test('with any one bit changed', () => {
    const bytes = Buffer.from(TEXT);
    const opened = [];
    for (let bit = 0; bit < 8 * TEXT.trimEnd().length; bit++) {
      if ('recording' in readBytes(bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit % 8)))))
        opened.push(bit);
    }
    expect(opened).toEqual([]);
  });

  test('with any value at all in any field', () => {
    const field = fc.constantFrom('format', 'setup', 'ticks', 'inputs', 'checksum');
    fc.assert(
      fc.property(field, fc.jsonValue(), (key, value) => {
        expect(readEdited({ [key]: value })).toHaveProperty('problem');
      }),
    );
  });

  test('in a newer format, whatever else it holds', () => {
    expect(readEdited({ version: 3, setup: 7 })).toEqual({
      problem: 'run was made by a newer version of Popcade.',
    });
  });

  test.each([
    { rulesVersion: 99 },
    { game: 'pinball' },
    { mode: 'unheard-of' },
    { level: 13 },
    { options: { rows: 3 } },
    { game: 'bubble-shooter', mode: 'versus-easy', options: { rows: 99 } },
    { game: 'bubble-shooter', mode: 'versus-friend', options: { bot: 1 } },
    { assists: { speed: 100, wings: false } },
    { maps: '', level: 1e15 },
  ])('with a set-up that this version lacks: %j', (changes) => {
    expect(readWithSetup(changes).problem).toMatch(/newer version of Popcade: this one lacks its game/);
  });

  test('larger than 2 MB', () => {
    expect(read(TEXT.padEnd(2 * 1024 * 1024))).toEqual(GOOD);
    expect(read(TEXT.padEnd(2 * 1024 * 1024 + 1)).problem).toBe(
      'run is larger than the 2 MB that a replay may be.',
    );
  });

  test('with more than 32 inputs in one tick', () => {
    const clicking = (length: number) =>
      read(
        printReplay({
          ...RUN,
          log: Array.from({ length }, () => ({ tick: 5, input: { type: 'click', x: 1, y: 1 } })),
        }),
      );
    expect(clicking(32)).toHaveProperty('recording');
    for (const length of [33, 300_000])
      expect(clicking(length).problem).toContain('It has more than the 32 inputs that one tick may have.');
  });

  test('longer than 6 hours', () => {
    const lasting = (tick: number) => read(printReplay({ ...RUN, tick }));
    expect(lasting(toTicks(6 * 3600))).toHaveProperty('recording');
    expect(lasting(toTicks(6 * 3600) + 1).problem).toBe(
      'run is longer than the 6 hours that a replay may last.',
    );
  });
});
