// The format of a level file, which docs/puzzle-files.md describes.
import * as v from 'valibot';
import { levelIdSchema } from '../../../../engine/level-files';
import { toTicks } from '../../../../engine/time';
import { FIELD } from '../../rules/field';
import type { BallKind } from './pieces';
import { IDEAS } from './puzzle';

/** The ball that each letter stands for. A dot leaves its place empty. */
export const LETTERS: Readonly<Record<string, BallKind | undefined>> = {
  o: 'plain',
  G: 'gold',
  B: 'big',
  S: 'slow',
  R: 'rocket',
  M: 'magnet',
  X: 'glass',
  A: 'armour',
};

const MAX_CLICKS = 3;
const MAX_PERIOD_SECONDS = 6;

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(1));
const length = v.pipe(v.number(), v.gtValue(0));
const degrees = v.number();
const phase = v.optional(v.number(), 0);

const pair = v.pipe(
  v.strictTuple([v.number(), v.number()]),
  v.transform(([x, y]) => ({ x, y })),
);

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const place = v.pipe(
  v.strictTuple([upTo(FIELD.width), upTo(FIELD.height)]),
  v.transform(([x, y]) => ({ x, y })),
);

const balls = v.pipe(v.string(), v.regex(new RegExp(`^[.${Object.keys(LETTERS).join('')}]+$`)));

const groupSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('row'),
    balls,
    from: place,
    to: v.optional(place),
    heading: v.optional(degrees, 0),
  }),
  v.strictObject({
    type: v.literal('ring'),
    balls,
    centre: place,
    radius: length,
    laps: whole,
    start: v.optional(degrees, 0),
    gap: v.optional(degrees),
  }),
  v.strictObject({
    type: v.literal('lane'),
    balls,
    from: place,
    toward: pair,
    laps: count,
    phase,
    gap: v.optional(v.number(), 0),
    abreast: v.optional(pair),
  }),
  v.strictObject({
    type: v.literal('pen'),
    balls,
    from: place,
    to: place,
    laps: v.strictTuple([count, count]),
    phase,
    lead: phase,
    gap: v.optional(v.number()),
  }),
]);

const wallSchema = v.strictObject({ from: place, to: place });

const clickSchema = v.pipe(
  v.strictObject({ at: place, second: upTo(MAX_CLICKS * MAX_PERIOD_SECONDS) }),
  v.transform(({ at, second }) => ({ x: Math.round(at.x), y: Math.round(at.y), tick: toTicks(second) })),
);

/** Parses a {@link LevelFile}. */
export const levelFileSchema = v.strictObject({
  id: levelIdSchema,
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  idea: v.picklist(IDEAS),
  clicks: v.pipe(count, v.maxValue(MAX_CLICKS)),
  goal: v.union([count, v.literal('gold')]),
  twoStars: count,
  period: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_PERIOD_SECONDS), v.transform(toTicks)),
  walls: v.optional(v.array(wallSchema), []),
  groups: v.pipe(v.array(groupSchema), v.nonEmpty()),
  solution: v.array(clickSchema),
});

/** A level as its file gives it, with points for pairs of numbers, and ticks for seconds. */
export type LevelFile = v.InferOutput<typeof levelFileSchema>;

/** One formation of a level file. */
export type Group = LevelFile['groups'][number];
