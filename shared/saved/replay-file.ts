import * as v from 'valibot';
import { findGame, isPlayable } from '../catalog';
import { isOn, oppositeOf } from '../engine/assists';
import { recordingOf, recordingSchema, type Recording, type Run } from '../engine/run';
import type { Setup } from '../engine/setup';
import { decodeText, parseJson } from '../files/decode';
import { hashOf } from '../files/hash';
import type { OpenedFile } from '../files/opened-file';
import { MEGABYTE } from '../files/size-limit';
import type { Message } from '../text/messages';
import { faultInInputs, isTooLong, MAX_REPLAY_HOURS } from './recording';

/** How a replay's file name ends. */
export const REPLAY_EXTENSION = '.popcade';

const FORMAT = 'popcade-replay';
const VERSION = 2;
const MAX_MEGABYTES = 2;

/** Enough of a file's start to hold its `format` field. */
const HEAD_BYTES = 200;

/** The checksum takes this many switches of any game, even of one that has fewer. */
const MIN_CHECKED_SWITCHES = 2;

const headerSchema = v.looseObject({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });

/** Whether a file claims to be a replay, by its name or its first bytes. */
export function looksLikeReplay({ name, bytes }: OpenedFile): boolean {
  return (
    name.toLowerCase().endsWith(REPLAY_EXTENSION) ||
    new RegExp(String.raw`"format"\s*:\s*"${FORMAT}"`).test(decodeText(bytes.subarray(0, HEAD_BYTES)))
  );
}

/** The game's switches up to the last that is on, so that a new one changes no old file's checksum. */
function checkedSwitches({ game, assists }: Setup): boolean[] {
  const switches = findGame(game)?.assists.map(({ id }) => isOn(assists, id)) ?? [];
  const length = Math.max(MIN_CHECKED_SWITCHES, switches.lastIndexOf(true) + 1);
  return Array.from({ length }, (_, index) => switches[index] ?? false);
}

/** What version 1 has no place for: the options by name, and then the switches in which the second seat differs. */
function seatValues({ game, assists, options = {} }: Setup): string[] {
  const opposites = findGame(game)?.assists.map(({ id }) => oppositeOf(id)) ?? [];
  const named = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  return [...named.sort(), ...opposites.filter((id) => isOn(assists, id))];
}

/** A hash of a recording's values. Without it, one changed character would play as some other game. */
function checksumOf({ setup, ticks, inputs }: Recording): number {
  const { game, mode, level, seed, assists, rulesVersion, maps } = setup;
  const switches = checkedSwitches(setup);
  const text = [
    game,
    mode,
    level,
    seed,
    assists.speed,
    ...switches,
    rulesVersion,
    maps,
    ticks,
    inputs,
    ...seatValues(setup),
  ].join();
  return hashOf(text);
}

/** The text of a `.popcade` file. It holds no result: that is computed from the inputs. */
export function printReplay(run: Run): string {
  const maps = run.rules.mapsUsed?.(run.state) ?? run.setup.maps;
  const recording = { ...recordingOf(run), setup: { ...run.setup, maps } };
  // The lowest version that holds it, so that an older release opens all that it can play.
  const version = seatValues(run.setup).length > 0 ? VERSION : 1;
  const file = { format: FORMAT, version, ...recording, checksum: checksumOf(recording) };
  return `${JSON.stringify(file)}\n`;
}

/** Reads a `.popcade` file, without playing it. */
export function readReplay({
  name: file,
  bytes,
}: OpenedFile): { recording: Recording } | { problem: Message } {
  const damaged = { problem: { id: 'replay-file.damaged', file } } as const;
  if (bytes.length > MAX_MEGABYTES * MEGABYTE) {
    return { problem: { id: 'replay-file.too-large', file, megabytes: MAX_MEGABYTES } };
  }
  const json = parseJson(decodeText(bytes));
  if (!v.is(headerSchema, json)) return damaged;
  if (json.version > VERSION) return { problem: { id: 'file.newer', file } };

  const { success, output: recording } = v.safeParse(recordingSchema, json);
  if (!success) return damaged;
  if (isTooLong(recording.ticks))
    return { problem: { id: 'replay-file.too-long', file, hours: MAX_REPLAY_HOURS } };
  if (json.checksum !== checksumOf(recording)) return damaged;
  if (!isPlayable(recording.setup)) return { problem: { id: 'replay-file.unknown-game', file } };
  const cause = faultInInputs(recording);
  return cause ? { problem: { id: 'replay-file.unplayable', file, cause } } : { recording };
}
