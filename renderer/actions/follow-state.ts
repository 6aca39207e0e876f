import { computed, effect } from '@preact/signals';
import type { Services } from './services';

/** Keeps the window, its menu and the mixer in step with what is on the screen. */
export function followState({
  host,
  saved,
  notices,
  sound,
  navigation: { game, mode, session },
}: Services): void {
  const isRunning = computed(() => session.value?.motion.value === 'running');
  const music = computed(() => (session.value?.hasMusic.value ? game.value?.id : undefined));
  effect(() => {
    const motion = session.value?.motion.value;
    const play = motion === 'paused' ? 'paused' : 'running';
    host.setStatus({
      field: mode.value?.field,
      play: motion ? play : 'none',
      muted: saved.settings.value.muted,
    });
  });
  effect(() => {
    if (isRunning.value) notices.dismiss();
  });
  effect(() => sound.setVolumes(saved.settings.value));
  effect(() => sound.setMusic(music.value));
  effect(() => {
    if (mode.value) sound.prepareEffects();
  });
}
