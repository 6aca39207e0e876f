import * as v from 'valibot';
import { NO_ASSISTS, speedSchema } from '../engine/setup';
import { MEGABYTE } from './fields';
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

const buttonsSchema = v.object({
  fire: v.optional(buttonSchema, 0),
  swap: v.optional(buttonSchema, 2),
  precise: v.optional(buttonSchema, 4),
  pause: v.optional(buttonSchema, 9),
});

const settingsSchema = v.object({
  effectsVolume: v.optional(volumeSchema, 80),
  musicVolume: v.optional(volumeSchema, 50),
  muted: v.optional(v.boolean(), false),
  motion: v.optional(v.picklist(['system', 'reduced', 'full']), 'system'),
  highContrast: v.optional(v.boolean(), false),
  /** The size of text, in percent. */
  textSize: v.optional(v.pipe(v.number(), v.minValue(100), v.maxValue(200)), 100),
  speed: v.optional(speedSchema, NO_ASSISTS.speed),
  noShotTimer: v.optional(v.boolean(), NO_ASSISTS.noShotTimer),
  fullGuide: v.optional(v.boolean(), NO_ASSISTS.fullGuide),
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
