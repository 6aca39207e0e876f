import { DEFAULT_SETTINGS } from '#shared/saved/settings';
import type { Cue, SoundName } from './cues';
import { gainsOf, type Volumes } from './gains';
import type { Mixer } from './mixer';
import type { MusicWish } from './music';
import type { MusicName } from './music-names';

/** The only way to sound. No call waits or throws, even with no audio device. */
export interface Sound {
  /** Plays an effect. */
  play: (name: SoundName, cue?: Cue) => void;
  /** Loads the effects, so that the first one is not late. */
  prepareEffects: () => void;
  /** Fades to a piece of music, or to none. Each piece goes on from where it was left. */
  setMusic: (name: MusicName | undefined) => void;
  /** Fades the piece's tense layer in or out. It may be called in every frame. A change of music ends it. */
  setTension: (isTense: boolean) => void;
  /** Applies the player's volumes, 0–100. What is muted or at 0 is neither loaded nor played. */
  setVolumes: (volumes: Volumes) => void;
}

async function startMixer(): Promise<Mixer | undefined> {
  try {
    return (await import('./mixer')).createMixer();
  } catch (error) {
    console.warn('Sound is off, because it could not be started.', error);
    return undefined;
  }
}

/** Sound that remembers what was asked for, and loads howler when something is first to be heard. */
export function createSound(): Sound {
  let gains = gainsOf(DEFAULT_SETTINGS);
  let music: MusicWish = { name: undefined, isTense: false };
  let wantsEffects = false;
  let mixer: Promise<Mixer | undefined> | undefined;

  function withMixer(use: (mixer: Mixer) => void): void {
    void (mixer ??= startMixer()).then((started) => {
      if (started) use(started);
    });
  }

  function update(): void {
    const needsEffects = wantsEffects && gains.effects > 0;
    const needsMusic = music.name !== undefined && gains.music > 0;
    if (!mixer && !needsEffects && !needsMusic) return;
    withMixer((started) => {
      started.set(gains, music);
      if (needsEffects) started.loadEffects();
    });
  }

  function prepareEffects(): void {
    wantsEffects = true;
    update();
  }

  return {
    prepareEffects,
    play(name, cue = {}) {
      if (gains.effects === 0) return;
      const askedAtMs = performance.now();
      if (!wantsEffects) prepareEffects();
      withMixer((started) => started.play(name, cue, askedAtMs));
    },
    setMusic(name) {
      if (name === music.name) return;
      music = { name, isTense: false };
      update();
    },
    setTension(isTense) {
      if (isTense === music.isTense) return;
      music = { ...music, isTense };
      update();
    },
    setVolumes(volumes) {
      gains = gainsOf(volumes);
      update();
    },
  };
}
