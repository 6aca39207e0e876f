/** Two octaves of C major pentatonic, G to G, in semitones from the C on which stepped sounds are made. */
const CLIMB_SEMITONES = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19];

/** What a chain sings, round and round, once it has reached the top. */
const REFRAIN_SEMITONES = [16, 14, 12, 14, 16, 12, 9, 7, 9, 12, 14, 9, 12, 14, 16, 19];

/** The pitch of a chain's step, counted from 0, in semitones from C. */
export function chainSemitones(step: number): number {
  const index = Math.max(0, Math.floor(step));
  const past = index - CLIMB_SEMITONES.length;
  return CLIMB_SEMITONES[index] ?? REFRAIN_SEMITONES[past % REFRAIN_SEMITONES.length] ?? 0;
}
