import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCommandLine, playCommand } from '#shared/host/command-line';
import { t } from '../../support/text';

const parse = (line) => parseCommandLine(line.split(' ').filter(Boolean));
const GAMES = 'one of balloon-pop, chain-reaction, bubble-shooter';
const MODES =
  'one of classic, journey, endless, versus-easy, versus-normal, versus-hard, versus-friend, rivals, together';

test.each([
  ['', {}],
  ['--game chain-reaction --level 12 --seed 0', { game: 'chain-reaction', level: 12, seed: 0 }],
  ['--seed=4294967295 --game=balloon-pop', { game: 'balloon-pop', seed: 4294967295 }],
  [
    '--mode=journey --game bubble-shooter --level 100',
    { game: 'bubble-shooter', mode: 'journey', level: 100 },
  ],
  ['--level 57 levels', { level: 57, files: ['levels'] }],
  ['--game bubble-shooter --level 57 levels', { game: 'bubble-shooter', level: 57, files: ['levels'] }],
  ['--user-data-dir=a=b run.popcade', { userDataDir: 'a=b', files: ['run.popcade'] }],
  ['--user-data-dir data -- --odd', { userDataDir: 'data', files: ['--odd'] }],
  ['--from-launcher a b', { files: ['a', 'b'] }],
  ['--lang pt-BR', { language: 'pt-BR' }],
  ['--lang=de_AT.UTF-8', { language: 'de' }],
  ['--renderer canvas', { renderer: 'canvas' }],
  ['--renderer-process-limit=1 --renderer=webgl', { renderer: 'webgl' }],
  ['--no-sandbox --ozone-platform=wayland -psn_0_1', {}],
])('"%s" starts the arcade', (line, start) => {
  expect(parse(line)).toEqual({ kind: 'start', start: { files: [], ...start } });
});

test.each([
  ['--game pong', `--game cannot be "pong": give ${GAMES}.`],
  ['--game', `--game needs a value: give ${GAMES}.`],
  ['--game --level 2', `--game needs a value: give ${GAMES}.`],
  ['--game chain-reaction --level 13', '--level cannot be "13": give 1 to 12 for chain-reaction.'],
  ['--game bubble-shooter --level 4', '--level cannot be "4": give 1 to 3 for bubble-shooter.'],
  ['--game balloon-pop --level 0', '--level cannot be "0": give 1 to 12 for balloon-pop.'],
  ['--game bubble-shooter --mode versus', `--mode cannot be "versus": give ${MODES}, zen, daily.`],
  [
    '--game balloon-pop --mode journey',
    '--mode cannot be "journey": give one of classic, waves, zen, daily.',
  ],
  ['--game balloon-pop --mode', '--mode needs a value: give one of classic, waves, zen, daily.'],
  [
    '--mode pong',
    `--mode cannot be "pong": give ${MODES.replace('classic', 'classic, waves, zen, daily, puzzles')}.`,
  ],
  ['--mode journey', '--mode needs --game, with a game that has this mode: bubble-shooter.'],
  ['--game bubble-shooter --mode journey --level 111', '--level cannot be "111": give 1 to 110 for journey.'],
  ['--level 1.5 levels', '--level cannot be "1.5": give a whole number from 1.'],
  ['--game balloon-pop --seed -1', '--seed cannot be "-1": give a whole number from 0 to 4294967295.'],
  ['a --seed 4294967296', '--seed cannot be "4294967296": give a whole number from 0 to 4294967295.'],
  ['--level 2', `--level needs a FILE, or --game with ${GAMES}.`],
  ['--seed 2', `--seed needs a FILE, or --game with ${GAMES}.`],
  ['--user-data-dir', '--user-data-dir needs a value: give a folder.'],
  ['--renderer vulkan', '--renderer cannot be "vulkan": give one of webgl, canvas.'],
  ['--renderer', '--renderer needs a value: give one of webgl, canvas.'],
])('"%s" is refused with the value and the valid ones', (line, message) => {
  expect(parse(line).kind).toBe('error');
  expect(t(parse(line).message)).toBe(message);
});

test('--help and --version win over a bad value', () => {
  expect(parse('--game pong --help')).toEqual({ kind: 'help' });
  expect(parse('--level --version')).toEqual({ kind: 'version' });
});

test('any arguments give an answer, and an error stays on one line', () => {
  const argument = fc.oneof(
    fc.constantFrom('--game', '--mode', '--level', '--seed', '--', 'a\nb'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(argument), (args) => {
      const { message } = parseCommandLine(args);
      expect(message ? t(message) : '').not.toContain('\n');
    }),
  );
});

test('only a start that names a game plays one', () => {
  expect(playCommand({})).toBeUndefined();
  expect(playCommand({ game: 'balloon-pop', seed: 0 })).toEqual({
    type: 'play',
    game: 'balloon-pop',
    seed: 0,
  });
});

test('--player takes a name as it would be saved, and refuses what is none', () => {
  expect(parseCommandLine(['--player', ' Zoë  Ann ']).start.player).toBe('Zoë Ann');
  for (const name of ['', ' ', 'a\nb', 'x'.repeat(17)])
    expect(t(parseCommandLine([`--player=${name}`]).message)).toMatch(
      /^--player .*: give a name of 1 to 16 characters\.$/,
    );
});
