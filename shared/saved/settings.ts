import * as v from 'valibot';
import { ASSIST_IDS, GAMES, NO_ASSISTS, type Game, type GameButtonId } from '../catalog';
import { FULL_SPEED, speedSchema, type Assists } from '../engine/assists';
import type { ButtonAction } from '../engine/game';
import { MEGABYTE } from '../files/size-limit';
import type { Format } from './format';

const volumeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

/** A physical key, as `KeyboardEvent.code` names it. Escape and Tab always keep their meaning. */
const keySchema = v.pipe(v.string(), v.regex(/^[A-Z]\w{1,31}$/), v.notValues(['Escape', 'Tab']));

/** A button of a standard gamepad, short of the D-pad. */
const buttonSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(11));

const keysSchema = v.object({
  left: v.optional(keySchema, 'ArrowLeft'),
  right: v.optional(keySchema, 'ArrowRight'),
  up: v.optional(keySchema, 'ArrowUp'),
  down: v.optional(keySchema, 'ArrowDown'),
  fire: v.optional(keySchema, 'Space'),
  precise: v.optional(keySchema, 'ShiftRight'),
  pause: v.optional(keySchema, 'KeyP'),
  left2: v.optional(keySchema, 'KeyA'),
  right2: v.optional(keySchema, 'KeyD'),
  up2: v.optional(keySchema, 'KeyW'),
  down2: v.optional(keySchema, 'KeyS'),
  precise2: v.optional(keySchema, 'ShiftLeft'),
});

/** The name of a gamepad binding. */
export type ButtonName = 'fire' | 'precise' | 'pause' | GameButtonId;

/** Every gamepad binding: the arcade's, and those that games add. */
export const BUTTON_ACTIONS: readonly (ButtonAction & { id: ButtonName })[] = [
  { id: 'fire', title: 'binding.fire', button: 0 },
  ...GAMES.flatMap((game) => game.buttons),
  { id: 'precise', title: 'binding.precise', button: 4 },
  { id: 'pause', title: 'action.pause', button: 9 },
];

const buttonsSchema = v.object(
  Object.fromEntries(BUTTON_ACTIONS.map(({ id, button }) => [id, v.optional(buttonSchema, button)])),
);

const settingsSchema = v.object({
  effectsVolume: v.optional(volumeSchema, 80),
  musicVolume: v.optional(volumeSchema, 50),
  muted: v.optional(v.boolean(), false),
  motion: v.optional(v.picklist(['system', 'reduced', 'full']), 'system'),
  highContrast: v.optional(v.boolean(), false),
  /** The size of text, in percent. */
  textSize: v.optional(v.pipe(v.number(), v.minValue(100), v.maxValue(200)), 100),
  speed: v.optional(speedSchema, FULL_SPEED),
  ...v.entriesFromList(ASSIST_IDS, v.optional(v.boolean(), false)),
  /** How far keys and sticks move the aim, in percent. */
  sensitivity: v.optional(v.pipe(v.number(), v.minValue(25), v.maxValue(200)), 100),
  keys: v.optional(keysSchema, {}),
  buttons: v.optional(buttonsSchema, {}),
});

/** The player's choices. Each has a default, to which a bad value falls back alone. */
export type Settings = v.InferOutput<typeof settingsSchema>;

/** `settings.json`. */
export const settingsFormat: Format<Settings> = {
  version: 1,
  maxBytes: MEGABYTE,
  schema: settingsSchema,
  empty: v.parse(settingsSchema, {}),
};

/** The assists in the settings that apply to a game. */
export function chosenAssists(settings: Settings, game: Game): Assists {
  const switches = Object.fromEntries(game.assists.map(({ id }) => [id, settings[id]]));
  return { ...NO_ASSISTS, speed: settings.speed, ...switches };
}
