import { computed, effect, untracked } from '@preact/signals';
import { chosenLanguage } from '#shared/saved/settings';
import type { MusicName } from '../audio/music-names';
import { hasTwoPeople } from '../play/line-up';
import { watchAttention } from './attention';
import { tellOfLostPlaces } from './first-places';
import type { Screen } from './navigation';
import { countOldTries } from './old-tries';
import { seatingOf } from './seats';
import type { Services } from './services';

const SCREENS_WITH_LOBBY_MUSIC: readonly Screen['name'][] = [
  'lobby',
  'welcome',
  'map',
  'line-up',
  'shelf',
  'daily',
];

/** Keeps the window, its menu, the language, the notices and the mixer in step with what is on the screen. */
export function followState(services: Services): void {
  const { host, saved, language, notices, sound, devices } = services;
  const { screen, dialogs, mode, session, isGuarded } = services.navigation;
  const isRunning = computed(() => session.value?.motion.value === 'running');
  const isAttended = watchAttention();
  // A guarded run that nobody plays would keep the screen on for ever. A gamepad shows no attention.
  const isForsaken = computed(() => isGuarded.value && !isAttended.value && devices.last.value !== 'gamepad');
  const music = computed((): MusicName | undefined => {
    const shown = screen.value;
    if ('session' in shown)
      return shown.session.hasMusic.value ? shown.presentation.music(shown.session.run.setup) : undefined;
    return SCREENS_WITH_LOBBY_MUSIC.includes(shown.name) && isAttended.value ? 'lobby' : undefined;
  });
  effect(() => language.choose(chosenLanguage(saved.settings.value)));
  effect(() => {
    const motion = session.value?.motion.value;
    const play = motion === 'paused' ? 'paused' : 'running';
    host.setStatus({
      field: mode.value?.field,
      play: motion ? play : 'none',
      isMoving: motion === 'running' && !isForsaken.value,
      isGuarded: isGuarded.value,
      muted: saved.settings.value.muted,
      language: language.text.language,
      players: saved.players.value.map(({ id, name }) => ({
        id,
        name,
        isPlaying: id === saved.player.value.id,
      })),
    });
  });
  effect(() => {
    if (isRunning.value && screen.peek().name === 'play') notices.dismiss();
  });
  isGuarded.subscribe((isOn) => devices.guard.turn(isOn));
  effect(() => {
    const shown = screen.value;
    const seats = shown.name === 'play' ? shown.session.context.seats : undefined;
    const seating = seats && hasTwoPeople(seats) ? seatingOf(services, seats) : undefined;
    // What is held may now belong to another seat, where its release would be told.
    if (seating ?? devices.seating.peek()) devices.held.releaseAll();
    devices.seating.value = seating;
  });
  // An answer belongs to the screen or the dialog on which it was given.
  for (const place of [screen, dialogs]) place.subscribe(notices.withdrawAnswer);
  effect(() => {
    const hasResults = saved.ownEntries.value.length > 0;
    if (hasResults && ['lobby', 'welcome'].includes(screen.value.name))
      untracked(() => tellOfLostPlaces(services));
  });
  countOldTries(saved, isRunning);
  effect(() => sound.setVolumes(saved.settings.value));
  effect(() => sound.setMusic(music.value));
  effect(() => {
    if (mode.value) sound.prepareEffects();
  });
}
