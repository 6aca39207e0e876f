import { computed, effect } from '@preact/signals';
import { prepareSounds, setMusic, setVolumes } from '../audio';
import { host } from './host';
import { dismissNotices } from './messages';
import { saved } from './saved';
import { currentGame, onStage } from './screens';

const isRunning = computed(() => onStage.value?.motion.value === 'running');
const music = computed(() => (onStage.value?.hasMusic.value ? currentGame.value?.id : undefined));

/** Keeps the window, its menu and the mixer in step with what is on the screen. */
export function followState(): void {
  effect(() => {
    const motion = onStage.value?.motion.value;
    const play = motion === 'paused' ? 'paused' : 'running';
    const { muted } = saved.settings.value;
    host().setStatus({
      game: currentGame.value?.id,
      play: motion ? play : 'none',
      muted,
      hasReplay: Boolean(motion),
    });
  });
  effect(() => {
    if (isRunning.value) dismissNotices();
  });
  effect(() => setVolumes(saved.settings.value));
  effect(() => setMusic(music.value));
  effect(() => {
    if (currentGame.value) prepareSounds();
  });
}
