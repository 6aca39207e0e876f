// The format of a wave's file, which docs/wave-files.md describes.
import * as v from 'valibot';
import { levelIdSchema } from '../../../../engine/level-files';
import type { Kind } from './balloons';

/** The balloon that each letter stands for. A dot leaves its place empty. */
export const LETTERS: Readonly<Record<string, Kind | undefined>> = {
  o: 'green',
  X: 'red',
  G: 'gold',
  I: 'ice',
  B: 'bomb',
  N: 'nested',
};

/** What makes each giant hard to wear down. */
export const GIANT_WAYS = ['swells', 'dodges', 'armoured', 'splits'] as const;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(between(least, most), v.integer());

const pixels = between(-1000, 1000);
const length = between(1, 400);
const degrees = v.optional(between(-360, 360), 0);
const letters = v.pipe(v.string(), v.regex(new RegExp(`^[.${Object.keys(LETTERS).join('')}]{1,24}$`)));

const curveOf = (value: v.GenericSchema<number>): v.GenericSchema<unknown, [number, number][]> =>
  v.optional(
    v.pipe(
      v.array(v.strictTuple([pixels, value])),
      v.check((keys) => keys.every(([at], index) => at > (keys[index - 1]?.[0] ?? -Infinity))),
    ),
    [],
  );

const scales = curveOf(between(0, 8));

const pair = v.pipe(
  v.strictTuple([length, length]),
  v.transform(([x, y]) => ({ x, y })),
);

const motion = {
  starts: v.pipe(
    v.array(v.strictTuple([between(0, 30), pixels, v.optional(v.literal('flipped'))])),
    v.nonEmpty(),
  ),
  size: between(16, 48),
  fall: between(30, 260),
  drift: curveOf(pixels),
  bends: v.optional(v.boolean(), false),
  spread: scales,
  widen: scales,
  turn: degrees,
  spin: degrees,
};

const groupSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('rows'),
    rows: v.pipe(v.array(letters), v.nonEmpty()),
    pitch: pair,
    ...motion,
  }),
  v.strictObject({ type: v.literal('column'), balloons: letters, pitch: length, ...motion }),
  v.strictObject({
    type: v.literal('ring'),
    balloons: letters,
    centre: v.optional(v.picklist(Object.keys(LETTERS))),
    radius: length,
    ...motion,
  }),
]);

const escortsSchema = v.strictObject({
  count: whole(1, 12),
  size: between(16, 48),
  orbit: pair,
  spin: degrees,
  spread: scales,
});

const giantSchema = v.strictObject({
  way: v.picklist(GIANT_WAYS),
  size: between(50, 120),
  hits: whole(1, 200),
  roam: between(0, 300),
  beat: between(2, 12),
  loop: between(2, 30),
  escorts: v.pipe(v.array(escortsSchema), v.nonEmpty()),
});

/** Parses a {@link WaveFile}. */
export const waveFileSchema = v.strictObject({
  id: levelIdSchema,
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  chain: whole(2, 60),
  giant: v.optional(giantSchema),
  groups: v.pipe(v.array(groupSchema), v.nonEmpty()),
});

/** A wave as its file gives it. */
export type WaveFile = v.InferOutput<typeof waveFileSchema>;

/** One formation of a wave's file. */
export type Group = WaveFile['groups'][number];

/** A wave's giant, as its file gives it. */
export type GiantPlan = NonNullable<WaveFile['giant']>;
