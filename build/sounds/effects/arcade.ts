import { bass, celesta, chip, drum, horn, keys, marimba, woodblock } from '../synth/instruments';
import { hzOf, perform } from '../synth/notation';
import { mix, type Signal } from '../synth/signal';
import type { Effect } from './effect';

/** A skip up the home chord. */
function level(): Signal {
  const step = 0.085;
  return mix(
    [perform(marimba, 'G4 C5 E5 G5 . E5 G5+C6', step), 1],
    [perform(celesta, '.  .  .  .  . .  C6+e6', step), 0.4],
    [perform(keys, '. . . . . . C4+E4+G4 - - - -', step), 0.3],
  );
}

/** A shrug: it falls, and ends on a chord that asks for another try. */
function fail(): Signal {
  const step = 0.15;
  return mix([perform(keys, 'G4 E4 D4+A3 - - -', step), 1], [perform(marimba, 'G4 E4 D4', step), 0.5]);
}

/** A fanfare for the whole band, with bells falling like confetti. */
function win(): Signal {
  const step = 0.095;
  return mix(
    [perform(chip, 'G4 C5 E5 G5 - E5 A5 - G5 A5 - D6 C6 - - - - - - -', step), 1],
    [perform(horn, '. . . C4+E4 - . C4+A4 - . D4+G4 - . E4+G4+C5 - - - - - - -', step), 0.25],
    [perform(bass, '. . . C3 - . A2 - . G2 - . C3 - - - - - - -', step), 0.7],
    [perform(drum, '. . . C2 . . c2 . . c2 . c2 C2', step), 0.4],
    [perform(celesta, 'C6 E6 G6 C7 a6 g6 e6 g6 c7', step * 0.75), 0.3, 12 * step],
  );
}

/** The sad horn, down to the relative minor. */
function loss(): Signal {
  const step = 0.14;
  return mix(
    [perform(horn, 'E4 - D4 - C4 - A3 - - - - -', step), 1],
    [perform(bass, '.  . .  . .  . A2 - - - - -', step), 0.7],
  );
}

/** The effects that all games share. */
export const ARCADE_EFFECTS = {
  level: { loudnessDb: -13, room: 'hall', make: level },
  fail: { loudnessDb: -15, room: 'hall', make: fail },
  win: { loudnessDb: -13, room: 'hall', make: win },
  loss: { loudnessDb: -14, room: 'hall', make: loss },
  select: { loudnessDb: -27, room: 'booth', make: () => woodblock(hzOf('C6')) },
} satisfies Record<string, Effect>;
