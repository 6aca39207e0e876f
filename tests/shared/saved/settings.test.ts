import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '#shared/catalog';
import { isAssisted } from '#shared/engine/assists';
import { HOUSEHOLD_FILES } from '#shared/saved/files';
import { parseSaved, printSaved } from '#shared/saved/format';
import {
  changedSettings,
  chosenAssists,
  DEFAULT_SETTINGS,
  preferencesSchema,
  settingsOf,
} from '#shared/saved/settings';

const format = HOUSEHOLD_FILES.find(({ stem }) => stem === 'settings');
const preferencesIn = (settings) =>
  Object.fromEntries(Object.keys(preferencesSchema.entries).map((name) => [name, settings[name]]));
const DEFAULTS = preferencesIn(DEFAULT_SETTINGS);
const CHOSEN = {
  effectsVolume: 0,
  musicVolume: 100,
  muted: true,
  language: 'pt-BR',
  motion: 'reduced',
  highContrast: true,
  textSize: 200,
  speed: 50,
  noShotTimer: true,
  fullGuide: true,
  sensitivity: 200,
  rumble: false,
  launcher: 'jade',
  trail: 'hearts',
  sky: 'dawn',
  keys: Object.fromEntries(Object.keys(DEFAULTS.keys).map((action, index) => [action, `F${index + 1}`])),
  buttons: { fire: 2, swap: 6, precise: 9, pause: 8, retry: 10, hint: 11, pass: 1 },
};
const PATHS = [
  ...Object.keys(DEFAULTS),
  ...['keys', 'buttons'].flatMap((group) =>
    Object.keys(DEFAULTS[group]).map((action) => `${group}.${action}`),
  ),
];

function read(text: string) {
  const { status, data, skipped } = parseSaved(format, text);
  return { status, skipped, data: preferencesIn(settingsOf(data.settings, 'first')) };
}

const reread = (settings) =>
  read(printSaved(format, { settings: changedSettings([], 'first', settings, 1) }));
const readVersion1 = (settings) => read(JSON.stringify({ version: 1, ...settings }));

function withValue(settings, path: string, value: unknown) {
  const [key, inner] = path.split('.');
  return { ...settings, [key]: inner ? { ...settings[key], [inner]: value } : value };
}

const withDefault = (settings, path: string) =>
  withValue(
    settings,
    path,
    path.split('.').reduce((holder, key) => holder[key], DEFAULTS),
  );

test('the defaults are the rules’ own, with no key or button used twice', () => {
  for (const game of GAMES) expect(isAssisted(chosenAssists(DEFAULTS, game))).toBe(false);
  for (const bound of [Object.values(DEFAULTS.keys), Object.values(DEFAULTS.buttons)]) {
    expect(bound).toEqual([...new Set(bound)]);
  }
});

test.each([reread, readVersion1])('every choice lasts, in either version', (readBack) => {
  expect(readBack(CHOSEN)).toEqual({ status: 'ok', data: CHOSEN, skipped: 0 });
});

test('a setting that a file lacks has its default, and one that is unknown is left out', () => {
  const { data, skipped } = readVersion1({ muted: true, keys: { fire: 'Enter' }, colour: 'mauve' });
  expect([data, skipped]).toEqual([withValue({ ...DEFAULTS, muted: true }, 'keys.fire', 'Enter'), 1]);
});

test.each([
  ['effectsVolume', 101],
  ['musicVolume', '50'],
  ['textSize', 99],
  ['speed', 49],
  ['speed', 75.5],
  ['muted', 1],
  ['language', 'tlh'],
  ['keys.fire', 'Escape'],
  ['keys.pause', 'Tab'],
  ['keys.fire', ''],
  ['buttons.swap', 12],
])('%s of %j falls back alone', (path, value) => {
  const spoiled = withValue(CHOSEN, path, value);
  expect(reread(spoiled).data).toEqual(withDefault(CHOSEN, path.split('.')[0]));
  expect(readVersion1(spoiled)).toEqual({
    status: 'ok',
    data: withDefault(CHOSEN, path),
    skipped: 1,
  });
});

test('any bad values, anywhere, fall back and leave every other choice as it was', () => {
  const bad = fc.constantFrom(null, -1, 1e9, '', 'no such thing');
  const paths = fc.uniqueArray(fc.constantFrom(...PATHS), {
    minLength: 1,
    selector: (path) => path.split('.')[0],
  });
  fc.assert(
    fc.property(paths, bad, (paths, value) => {
      const spoiled = paths.reduce((settings, path) => withValue(settings, path, value), CHOSEN);
      expect(readVersion1(spoiled)).toEqual({
        status: 'ok',
        data: paths.reduce(withDefault, CHOSEN),
        skipped: paths.length,
      });
    }),
  );
});

test('a key or a button that a player gave away before Retry and Hint had it stays theirs, and those get a spare one', () => {
  const changes = { keys: { fire: 'KeyR', pause: 'KeyT' }, buttons: { swap: 3, precise: 5 } };
  const { keys, buttons } = settingsOf(changedSettings([], 'first', changes, 1), 'first');
  expect(keys).toMatchObject({ fire: 'KeyR', pause: 'KeyT', retry: 'KeyG', hint: 'KeyH' });
  expect(buttons).toEqual({ fire: 0, swap: 3, precise: 5, pause: 9, retry: 2, hint: 4, pass: 7 });
});
