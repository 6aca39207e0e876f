import * as v from 'valibot';

/** Far more than any household has. The one that was set up longest ago gives way. */
export const MAX_PAD_LAYOUTS = 20;

const indexSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));
const positionSchema = v.pipe(v.number(), v.finite());

const sourceSchema = v.union([
  v.strictObject({ button: indexSchema }),
  // An axis that goes from `rest` to `pushed`.
  v.strictObject({ axis: indexSchema, rest: positionSchema, pushed: positionSchema }),
]);

/** The part of a gamepad that makes one control. */
export type PadSource = v.InferOutput<typeof sourceSchema>;

/** Parses a {@link PadLayout}. */
export const padLayoutSchema = v.strictObject({
  /** The gamepad's name, as the system gives it. */
  name: v.pipe(v.string(), v.maxLength(500)),
  /** Whether its directions lean by degrees, unlike a D-pad's. */
  hasStick: v.boolean(),
  /** By the four directions, `back`, and the names of the gamepad's bindings. */
  sources: v.record(v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,31}$/)), sourceSchema),
});

/** Where the controls are on a gamepad whose layout the system does not know. */
export type PadLayout = v.InferOutput<typeof padLayoutSchema>;
