import type { GameId } from '#shared/catalog';
import type { SoundName } from '../../renderer/audio/cues';
import { ARCADE_EFFECTS } from './effects/arcade';
import { BALLOON_POP_EFFECTS } from './effects/balloon-pop';
import { BUBBLE_SHOOTER_EFFECTS } from './effects/bubble-shooter';
import { CHAIN_REACTION_EFFECTS } from './effects/chain-reaction';
import type { Effect } from './effects/effect';
import { FEAT_EFFECTS } from './effects/feats';
import { BALLOON_POP_SONG } from './music/balloon-pop';
import { BUBBLE_SHOOTER_SONG } from './music/bubble-shooter';
import { CHAIN_REACTION_SONG } from './music/chain-reaction';
import type { Song } from './music/song';

/** How each effect is made. */
export const EFFECTS: Record<SoundName, Effect> = {
  ...BALLOON_POP_EFFECTS,
  ...CHAIN_REACTION_EFFECTS,
  ...BUBBLE_SHOOTER_EFFECTS,
  ...ARCADE_EFFECTS,
  ...FEAT_EFFECTS,
};

/** Each game's music. */
export const SONGS: Record<GameId, Song> = {
  'balloon-pop': BALLOON_POP_SONG,
  'chain-reaction': CHAIN_REACTION_SONG,
  'bubble-shooter': BUBBLE_SHOOTER_SONG,
};
