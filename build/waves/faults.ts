// What can be wrong with a wave, beyond what its schema refuses.
import { toSeconds } from '#shared/engine/time';
import { isGreen } from '#shared/games/balloon-pop/modes/waves/balloons';
import { bestWorths } from '#shared/games/balloon-pop/modes/waves/chains';
import { pointOf, type Flight } from '#shared/games/balloon-pop/modes/waves/flights';
import { LAST_WAVE } from '#shared/games/balloon-pop/modes/waves/levels';
import { placeAll } from '#shared/games/balloon-pop/modes/waves/round';
import type { Falling } from '#shared/games/balloon-pop/modes/waves/state';
import { parseWave, type Wave } from '#shared/games/balloon-pop/modes/waves/wave';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { faultOfText, faultsOfSet, type LevelText } from '../levels/files';
import { untouched } from './untouched';

/** More would not hold the frame rate. */
const MAX_IN_SIGHT = 70;

const LOOK_EVERY_SECONDS = 0.2;

/** A green's longest chain comes at least this long before it leaves, so that waiting for it costs nothing. */
const SPARE_SECONDS = 1.5;

function nameOf({ kind, due, x }: Flight): string {
  return `groups: A ${kind} of the start at ${due} s and x ${x}`;
}

function faultOfFlight(flight: Flight): string | undefined {
  if (pointOf(flight, 0).y + flight.radius > 0) return `${nameOf(flight)} is in sight as the wave begins`;
  const { x } = pointOf(flight, flight.leaves);
  return isGreen(flight) && (x < 0 || x > SKY.width) ? `${nameOf(flight)} leaves by a side` : undefined;
}

function faultOfLoop({ giant, flights }: Wave): string | undefined {
  const entries = flights.map(({ enters }) => enters);
  const span = Math.max(...entries) - Math.min(...entries);
  return giant && span > giant.loop ? `giant.loop: Its groups take ${span.toFixed(1)} s to enter` : undefined;
}

/** Watches the wave go by with no click and no giant, for each green's longest safe chain. */
function faultOfChains(wave: Wave): string | undefined {
  const best = new Map<Falling, { greens: number; seconds: number }>();
  for (const round of untouched({ ...wave, giant: undefined }, LOOK_EVERY_SECONDS)) {
    const seconds = toSeconds(round.clock);
    const balloons = placeAll(round, seconds);
    if (balloons.length > MAX_IN_SIGHT)
      return `groups: ${balloons.length} balloons are in sight at ${seconds} s, and ${MAX_IN_SIGHT} may be`;
    const worths = bestWorths(balloons);
    for (const balloon of round.falling.filter(isGreen)) {
      const greens = Math.max(0, worths.get(balloon.id) ?? 0);
      if (greens > (best.get(balloon)?.greens ?? -1)) best.set(balloon, { greens, seconds });
    }
  }
  for (const [{ flight }, { greens, seconds }] of best) {
    if (greens === 0) return `${nameOf(flight)} can never be popped without a red`;
    if (flight.leaves - seconds < SPARE_SECONDS)
      return `${nameOf(flight)} has its longest chain less than ${SPARE_SECONDS} s before it leaves`;
  }
  const longest = Math.max(0, ...[...best.values()].map(({ greens }) => greens));
  return longest < wave.chain ? `chain: The longest that comes by itself has ${longest} greens` : undefined;
}

/** What is wrong with one wave's file, if anything is. */
export function faultOfFile(file: LevelText): string | undefined {
  return faultOfText(
    file,
    parseWave,
    (wave) => wave.flights.map(faultOfFlight).find(Boolean) ?? faultOfLoop(wave) ?? faultOfChains(wave),
  );
}

/** What is wrong with the whole set of files, in order: a line for each fault, with the file's name. */
export function faultsOfFiles(files: readonly LevelText[]): string[] {
  return faultsOfSet(files, LAST_WAVE, faultOfFile);
}
