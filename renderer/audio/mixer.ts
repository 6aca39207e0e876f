import { createSoundEffects, type SoundEffects } from './sound-effects';
import type { Gains } from './gains';
import { createMusic, type MusicWish } from './music';
import { openOutput } from './output';

/** Effects and music on one output: the part of sound that is loaded on first need. */
export interface Mixer {
  /** Applies the gains, and plays the music that is wished for. */
  set(gains: Gains, music: MusicWish): void;
  loadEffects: SoundEffects['load'];
  play: SoundEffects['play'];
}

/** Opens the output. Throws where there is no Web Audio. */
export function createMixer(): Mixer {
  const output = openOutput();
  const effects = createSoundEffects(output);
  const setMusic = createMusic(output);
  return {
    set(gains, music) {
      output.mute(gains.effects === 0 && gains.music === 0);
      effects.setGain(gains.effects);
      setMusic(music, gains.music);
    },
    loadEffects: effects.load,
    play: effects.play,
  };
}
