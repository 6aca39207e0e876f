import type { SoundName } from '../../renderer/audio/cues';
import type { MusicName } from '../../renderer/audio/music-names';
import { ARCADE_EFFECTS } from './effects/arcade';
import { BALLOON_POP_EFFECTS } from './effects/balloon-pop';
import { BUBBLE_SHOOTER_EFFECTS } from './effects/bubble-shooter';
import { CHAIN_REACTION_EFFECTS } from './effects/chain-reaction';
import type { Effect } from './effects/effect';
import { FEAT_EFFECTS } from './effects/feats';
import { PUZZLES_EFFECTS } from './effects/puzzles';
import { WAVES_EFFECTS } from './effects/waves';
import type { Song } from './music/song';
import { BALLOON_POP_SONG } from './songs/balloon-pop';
import { BUBBLE_SHOOTER_SONG } from './songs/bubble-shooter';
import { CHAIN_REACTION_SONG } from './songs/chain-reaction';
import { JOURNEY_COUNTRY_SONG } from './songs/journey-country';
import { JOURNEY_HEIGHTS_SONG } from './songs/journey-heights';
import { JOURNEY_TOWN_SONG } from './songs/journey-town';
import { LOBBY_SONG } from './songs/lobby';
import { VERSUS_SONG } from './songs/versus';

/** How each effect is made. */
export const EFFECTS: Record<SoundName, Effect> = {
  ...BALLOON_POP_EFFECTS,
  ...WAVES_EFFECTS,
  ...CHAIN_REACTION_EFFECTS,
  ...PUZZLES_EFFECTS,
  ...BUBBLE_SHOOTER_EFFECTS,
  ...ARCADE_EFFECTS,
  ...FEAT_EFFECTS,
};

/** The score of each piece of music. */
export const SONGS: Record<MusicName, Song> = {
  lobby: LOBBY_SONG,
  'balloon-pop': BALLOON_POP_SONG,
  'chain-reaction': CHAIN_REACTION_SONG,
  'bubble-shooter': BUBBLE_SHOOTER_SONG,
  versus: VERSUS_SONG,
  'journey-country': JOURNEY_COUNTRY_SONG,
  'journey-town': JOURNEY_TOWN_SONG,
  'journey-heights': JOURNEY_HEIGHTS_SONG,
};
