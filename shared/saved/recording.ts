import * as v from 'valibot';
import { isPlayable, modeOf } from '../catalog';
import { decodeInputs } from '../engine/input-codec';
import { recordingSchema, type Recording } from '../engine/run';
import { toTicks } from '../engine/time';

/** The longest run that is kept as a replay, in hours: a longer one could take without end to open. */
export const MAX_REPLAY_HOURS = 6;

/** Whether a run of so many ticks is past {@link MAX_REPLAY_HOURS}. */
export function isTooLong(ticks: number): boolean {
  return ticks > toTicks(MAX_REPLAY_HOURS * 3600);
}

/** Whether a playable recording's inputs are all its game's, and all within its length. */
export function hasValidInputs({ setup, ticks, inputs }: Recording): boolean {
  return decodeInputs(modeOf(setup).rules.codec, inputs)?.every(({ tick }) => tick < ticks) ?? false;
}

/** A recording that this version can play. */
export const playableSchema = v.pipe(
  recordingSchema,
  v.check((recording) => isPlayable(recording.setup) && hasValidInputs(recording)),
);
