/** Every piece of music. Each is the file `assets/sounds/NAME.ogg`; docs/sound.md says where it plays. */
export const MUSIC_NAMES = [
  'lobby',
  'balloon-pop',
  'chain-reaction',
  'bubble-shooter',
  'versus',
  'journey-country',
  'journey-town',
  'journey-heights',
] as const;

/** The name of a piece of music. */
export type MusicName = (typeof MUSIC_NAMES)[number];

/** The file of a piece's tense layer. Nothing can be lost in the lobby, so its piece has none. */
export function tenseFileOf(name: MusicName): string | undefined {
  return name === 'lobby' ? undefined : `${name}-tense.ogg`;
}
