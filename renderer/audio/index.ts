// The only door to sound. It keeps what was asked for, and loads howler when something is first to be heard.
import type { GameId } from '#shared/catalog';
import { settingsFormat } from '#shared/saved/settings';
import type { Cue, SoundName } from './cues';
import { gainsOf, type Volumes } from './gains';
import type { Mixer } from './mixer';

export type { Cue, SoundName };

let gains = gainsOf(settingsFormat.empty);
let musicGame: GameId | undefined;
let wantsEffects = false;
let mixer: Promise<Mixer | undefined> | undefined;

function withMixer(use: (mixer: Mixer) => void): void {
  mixer ??= import('./mixer')
    .then(({ createMixer }) => createMixer())
    .catch((error: unknown) => {
      console.warn('Sound is off, because it could not be started.', error);
      return undefined;
    });
  void mixer.then((started) => {
    if (started) use(started);
  });
}

function update(): void {
  const needsEffects = wantsEffects && gains.effects > 0;
  const needsMusic = musicGame !== undefined && gains.music > 0;
  if (!mixer && !needsEffects && !needsMusic) return;
  withMixer((started) => {
    started.set(gains, musicGame);
    if (needsEffects) started.loadEffects();
  });
}

/** Plays an effect. Returns at once and never throws, even with no audio device. */
export function playSound(name: SoundName, cue: Cue = {}): void {
  if (gains.effects === 0) return;
  const askedAtMs = performance.now();
  if (!wantsEffects) prepareSounds();
  withMixer((started) => started.play(name, cue, askedAtMs));
}

/** Loads the effects, so that the first one is not late. */
export function prepareSounds(): void {
  wantsEffects = true;
  update();
}

/** Fades to a game's music, or to none. The same game's music goes on from where it paused. */
export function setMusic(game: GameId | undefined): void {
  musicGame = game;
  update();
}

/** Applies the player's volumes, 0–100. What is muted or at 0 is neither loaded nor played. */
export function setVolumes(volumes: Volumes): void {
  gains = gainsOf(volumes);
  update();
}
