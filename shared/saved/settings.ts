import * as v from 'valibot';
import { ASSIST_IDS, GAMES, NO_ASSISTS, type Game, type GameButtonId } from '../catalog';
import { FULL_SPEED, speedSchema, type Assists } from '../engine/assists';
import type { ButtonAction } from '../engine/game';
import { countSchema } from '../engine/setup';
import { LANGUAGES, type Language } from '../text/languages';
import { MAX_PAD_LAYOUTS, padLayoutSchema } from './pad-layouts';
import { STYLES } from './rewards';
import { changedSchema, idSchema } from './rows';

const volumeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

/** A physical key, as `KeyboardEvent.code` names it. Escape and Tab always keep their meaning. */
export const keySchema = v.pipe(
  v.string(),
  v.regex(/^[A-Z]\w{1,31}$/),
  v.notValues(['Escape', 'Tab', 'Unidentified']),
);

/** A button of a standard gamepad, short of the D-pad. */
const buttonSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(11));

const keysSchema = v.strictObject({
  left: v.optional(keySchema, 'ArrowLeft'),
  right: v.optional(keySchema, 'ArrowRight'),
  up: v.optional(keySchema, 'ArrowUp'),
  down: v.optional(keySchema, 'ArrowDown'),
  fire: v.optional(keySchema, 'Space'),
  precise: v.optional(keySchema, 'ShiftRight'),
  pause: v.optional(keySchema, 'KeyP'),
  retry: v.optional(keySchema, 'KeyR'),
  hint: v.optional(keySchema, 'KeyH'),
  pass: v.optional(keySchema, 'Slash'),
  left2: v.optional(keySchema, 'KeyA'),
  right2: v.optional(keySchema, 'KeyD'),
  up2: v.optional(keySchema, 'KeyW'),
  down2: v.optional(keySchema, 'KeyS'),
  precise2: v.optional(keySchema, 'ShiftLeft'),
  pass2: v.optional(keySchema, 'KeyE'),
});

/** The name of a gamepad binding. */
export type ButtonName = 'fire' | 'precise' | 'pause' | 'retry' | 'hint' | GameButtonId;

/** Every gamepad binding: the arcade's, and those that games add. */
export const BUTTON_ACTIONS: readonly (ButtonAction & { id: ButtonName })[] = [
  { id: 'fire', title: 'binding.fire', button: 0 },
  ...GAMES.flatMap((game) => game.buttons),
  { id: 'precise', title: 'binding.precise', button: 4 },
  { id: 'pause', title: 'action.pause', button: 9 },
  { id: 'retry', title: 'binding.retry', button: 3 },
  { id: 'hint', title: 'binding.hint', button: 5 },
];

const buttonsSchema = v.strictObject(
  Object.fromEntries(BUTTON_ACTIONS.map(({ id, button }) => [id, v.optional(buttonSchema, button)])),
);

/** What is chosen in Settings, and among the rewards. Each has a default, to which a bad value falls back alone. */
export const preferencesSchema = v.strictObject({
  effectsVolume: v.optional(volumeSchema, 80),
  musicVolume: v.optional(volumeSchema, 50),
  muted: v.optional(v.boolean(), false),
  language: v.optional(v.picklist(['system', ...LANGUAGES]), 'system'),
  motion: v.optional(v.picklist(['system', 'reduced', 'full']), 'system'),
  highContrast: v.optional(v.boolean(), false),
  /** The size of text, in percent. */
  textSize: v.optional(v.pipe(v.number(), v.minValue(100), v.maxValue(200)), 100),
  speed: v.optional(speedSchema, FULL_SPEED),
  ...v.entriesFromList(ASSIST_IDS, v.optional(v.boolean(), false)),
  /** How far keys and sticks move the aim, in percent. */
  sensitivity: v.optional(v.pipe(v.number(), v.minValue(25), v.maxValue(200)), 100),
  /** Whether gamepads rumble at big moments. */
  rumble: v.optional(v.boolean(), true),
  launcher: v.optional(v.picklist(STYLES.launcher), STYLES.launcher[0]),
  trail: v.optional(v.picklist(STYLES.trail), STYLES.trail[0]),
  sky: v.optional(v.picklist(STYLES.sky), STYLES.sky[0]),
  keys: v.optional(keysSchema, {}),
  buttons: v.optional(buttonsSchema, {}),
});

const settingsSchema = v.strictObject({
  ...preferencesSchema.entries,
  /** The id of the player who played last. */
  lastPlayer: v.optional(v.string(), ''),
  padLayouts: v.optional(v.pipe(v.array(padLayoutSchema), v.maxLength(MAX_PAD_LAYOUTS)), []),
  /** The ids of the entries that this player last knew to be in first place. */
  firstPlaces: v.optional(v.array(idSchema), []),
  /** What this player last chose at a seat, by `game/option` and `game/assist`. */
  seatChoices: v.optional(v.record(v.string(), countSchema), {}),
});

/** The machine's settings, together with one player's. */
export type Settings = v.InferOutput<typeof settingsSchema>;

/** The settings until one is changed. */
export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

const settingNameSchema = v.keyof(settingsSchema);

/** These belong to the machine, and every other to a player. */
const MACHINE_SETTINGS: readonly (keyof Settings)[] = [
  'effectsVolume',
  'musicVolume',
  'muted',
  'language',
  'lastPlayer',
  'padLayouts',
];

/** Parses a {@link Setting}. */
export const settingSchema = v.pipe(
  v.strictObject({
    /** Absent from one of the machine's. */
    player: v.optional(idSchema),
    name: settingNameSchema,
    value: v.unknown(),
    changed: changedSchema,
  }),
  v.check(({ player, name }) => MACHINE_SETTINGS.includes(name) === (player === undefined)),
  v.check(({ name, value }) => v.is(settingsSchema.entries[name], value)),
);

/** One setting that has been changed. Each is a row of its own, so that merging two machines' loses none. */
export type Setting = v.InferOutput<typeof settingSchema>;

/** What tells a setting's row from the others. */
export function settingKeyOf({ player = '', name }: Pick<Setting, 'player' | 'name'>): string {
  return `${player}/${name}`;
}

/** Whether a row is something that is chosen in Settings, and not something that the arcade remembers. */
export function isPreference({ name }: Setting): boolean {
  return Object.hasOwn(preferencesSchema.entries, name);
}

/** Bindings that version 1 lacks. A player may have given their keys and buttons to something else. */
const LATER_KEYS = ['retry', 'hint', 'pass', 'pass2'] as const;
const LATER_BUTTONS = ['retry', 'hint', 'pass'] as const;

// More of each than the other bindings can take.
const SPARE_KEYS = Array.from('tgyujkiolnmbvcxzq', (letter) => `Key${letter.toUpperCase()}`);
const SPARE_BUTTONS = [3, 5, 2, 4, 6, 7, 8];

/** A binding's own key or button, or a spare one if another binding has that. */
function freeCode<Code>(codes: Record<string, Code>, id: string, spares: readonly Code[]): Code | undefined {
  const taken = Object.entries(codes).flatMap(([other, code]) => (other === id ? [] : [code]));
  return [codes[id], ...spares].find((code) => code !== undefined && !taken.includes(code));
}

/** The settings that apply while this player plays. */
export function settingsOf(rows: readonly Setting[], player: string): Settings {
  const own = rows.filter((row) => (row.player ?? player) === player);
  const settings = v.parse(settingsSchema, Object.fromEntries(own.map(({ name, value }) => [name, value])));
  const { keys, buttons } = settings;
  for (const id of LATER_KEYS) keys[id] = freeCode(keys, id, SPARE_KEYS) ?? keys[id];
  for (const id of LATER_BUTTONS) {
    const button = freeCode(buttons, id, SPARE_BUTTONS);
    if (button !== undefined) buttons[id] = button;
  }
  return settings;
}

/** The rows that change these settings, for the machine or for this player. */
export function changedSettings(
  rows: readonly Setting[],
  player: string,
  changes: Partial<Settings>,
  now: number,
): Setting[] {
  return settingNameSchema.options
    .filter((name) => changes[name] !== undefined)
    .map((name) => {
      const key = MACHINE_SETTINGS.includes(name) ? { name } : { player, name };
      const before = rows.find((row) => settingKeyOf(row) === settingKeyOf(key));
      return { ...key, value: changes[name], changed: Math.max(now, (before?.changed ?? -1) + 1) };
    });
}

/** Those of these settings that differ from their defaults. */
export function settingsUnlikeDefaults(values: Partial<Settings>): Partial<Settings> {
  const names = settingNameSchema.options.filter(
    (name) => name in values && JSON.stringify(values[name]) !== JSON.stringify(DEFAULT_SETTINGS[name]),
  );
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

/** The language in the settings; `undefined` to follow the system. */
export function chosenLanguage({ language }: Settings): Language | undefined {
  return language === 'system' ? undefined : language;
}

/** The assists in the settings that apply to a game. */
export function chosenAssists(settings: Settings, game: Game): Assists {
  const switches = Object.fromEntries(game.assists.map(({ id }) => [id, settings[id]]));
  return { ...NO_ASSISTS, speed: settings.speed, ...switches };
}
