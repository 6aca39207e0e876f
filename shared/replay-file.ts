import * as v from 'valibot';
import { isPlayable } from './catalog';
import { recordingOf, recordingSchema, type Recording, type Run } from './engine/run';
import { toTicks } from './engine/time';
import { MEGABYTE } from './saved/fields';
import { decodeText, parseJson } from './text';

/** How a replay's file name ends. */
export const REPLAY_EXTENSION = '.popcade';

const FORMAT = 'popcade-replay';
const VERSION = 1;
const MAX_MEGABYTES = 2;
const MAX_HOURS = 6;

/** Enough of a file's start to hold its `format` field. */
const HEAD_BYTES = 200;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

const headerSchema = v.looseObject({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });

/** A replay, or the end of a sentence about the file that says why there is none. */
export type ReadReplay = { recording: Recording } | { problem: string };

/** The problem of a replay that does not hold together. */
export const DAMAGED = 'is damaged, or is not a Popcade replay';

const NEWER = 'was made by a newer version of Popcade';

/** Whether a file claims to be a replay, by its name or its first bytes. */
export function looksLikeReplay(name: string, bytes: Uint8Array): boolean {
  return (
    name.toLowerCase().endsWith(REPLAY_EXTENSION) ||
    decodeText(bytes.subarray(0, HEAD_BYTES)).includes(FORMAT)
  );
}

/** Why a run is too long to share, if it is. */
export function lengthProblem(ticks: number): string | undefined {
  return ticks > toTicks(MAX_HOURS * 3600)
    ? `is longer than the ${MAX_HOURS} hours that a replay may last`
    : undefined;
}

/** FNV-1a over a recording's values. Without it, one changed character would play as some other game. */
function checksumOf({ setup, ticks, inputs }: Recording): number {
  const { game, mode, level, seed, assists, rulesVersion, maps } = setup;
  const { speed, noShotTimer, fullGuide } = assists;
  const values = [game, mode, level, seed, speed, noShotTimer, fullGuide, rulesVersion, maps, ticks, inputs];
  const text = values.join();
  let hash = FNV_OFFSET;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash >>> 0;
}

/** The text of a `.popcade` file. It holds no result: that is computed from the inputs. */
export function printReplay(run: Run): string {
  const maps = run.rules.mapsUsed?.(run.state) ?? run.setup.maps;
  const recording = { ...recordingOf(run), setup: { ...run.setup, maps } };
  const file = { format: FORMAT, version: VERSION, ...recording, checksum: checksumOf(recording) };
  return `${JSON.stringify(file)}\n`;
}

/** Reads a `.popcade` file, without playing it. */
export function readReplay(bytes: Uint8Array): ReadReplay {
  if (bytes.length > MAX_MEGABYTES * MEGABYTE) {
    return { problem: `is larger than the ${MAX_MEGABYTES} MB that a replay may be` };
  }
  const json = parseJson(decodeText(bytes));
  if (!v.is(headerSchema, json)) return { problem: DAMAGED };
  if (json.version > VERSION) return { problem: NEWER };

  const { success, output: recording } = v.safeParse(recordingSchema, json);
  if (!success) return { problem: DAMAGED };
  const problem = lengthProblem(recording.ticks);
  if (problem) return { problem };
  if (json.checksum !== checksumOf(recording)) return { problem: DAMAGED };
  if (!isPlayable(recording.setup)) return { problem: `${NEWER}: this one lacks its game, level or rules` };
  return { recording };
}
