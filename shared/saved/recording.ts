import * as v from 'valibot';
import { isPlayable, modeOf } from '../catalog';
import { MAX_INPUTS_PER_TICK } from '../engine/input';
import { decodeInputs } from '../engine/input-codec';
import { recordingSchema, type Recording } from '../engine/run';
import { toTicks } from '../engine/time';
import type { Message } from '../text/messages';

/** The longest run that is kept as a replay, in hours: a longer one could take without end to open. */
export const MAX_REPLAY_HOURS = 6;

/** Whether a run of so many ticks is past {@link MAX_REPLAY_HOURS}. */
export function isTooLong(ticks: number): boolean {
  return ticks > toTicks(MAX_REPLAY_HOURS * 3600);
}

/** Why the inputs of a recording, whose set-up is playable, cannot be played; `undefined` if they can. */
export function faultInInputs({ setup, ticks, inputs }: Recording): Message | undefined {
  const log = decodeInputs(modeOf(setup).rules.codec, inputs);
  if (!log?.every(({ tick }) => tick < ticks)) return { id: 'cause.bad-inputs' };
  const isCrowded = log.some(({ tick }, index) => log[index + MAX_INPUTS_PER_TICK]?.tick === tick);
  return isCrowded ? { id: 'cause.too-many-inputs', max: MAX_INPUTS_PER_TICK } : undefined;
}

/** A kept run's recording, which this version can play. */
export const playableSchema = v.pipe(
  recordingSchema,
  v.check((recording) => isPlayable(recording.setup) && !faultInInputs(recording)),
);

/** An entry's replay. There may be thousands, so their inputs are checked only when one is watched. */
export const replaySchema = v.pipe(
  recordingSchema,
  v.check(({ setup }) => isPlayable(setup)),
  v.transform((replay) => (isTooLong(replay.ticks) ? undefined : replay)),
);
