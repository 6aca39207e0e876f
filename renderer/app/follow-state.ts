import { computed, effect } from '@preact/signals';
import { prepareSounds, setMusic, setVolumes } from '../audio';
import { host } from './host';
import { saved } from './saved';
import { onStage, screen } from './screens';

const game = computed(() => {
  const current = screen.value;
  return 'game' in current ? current.game : undefined;
});

const music = computed(() => (onStage.value?.hasMusic.value ? game.value?.id : undefined));

/** Keeps the window, its menu and the mixer in step with what is on the screen. */
export function followState(): void {
  effect(() => {
    const motion = onStage.value?.motion.value;
    const play = motion === 'paused' ? 'paused' : 'running';
    const { muted } = saved.settings.value;
    host().setStatus({ game: game.value?.id, play: motion ? play : 'none', muted, hasReplay: Boolean(motion) });
  });
  effect(() => setVolumes(saved.settings.value));
  effect(() => setMusic(music.value));
  effect(() => {
    if (game.value) prepareSounds();
  });
}
