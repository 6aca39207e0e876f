import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { Settings } from '#shared/saved/settings';
import { css } from './colour';
import { COLOURS, FONT_FAMILY, HIGH_CONTRAST_COLOURS } from './tokens';

/** How the player wants things to be drawn. */
export interface Look {
  /** Whether to leave out motion that is only decoration: the system's wish, unless the player overrides it. */
  reducedMotion: ReadonlySignal<boolean>;
  /** Whether to draw with bold symbols on plain black. */
  highContrast: ReadonlySignal<boolean>;
  /** The rewards that the player has chosen for the field. */
  launcher: ReadonlySignal<Settings['launcher']>;
  trail: ReadonlySignal<Settings['trail']>;
}

/** Keeps the page's CSS variables and classes in step with the tokens and the settings. */
export function applyLook(settings: ReadonlySignal<Settings>): Look {
  const systemQuery = matchMedia('(prefers-reduced-motion: reduce)');
  const systemReducesMotion = signal(systemQuery.matches);
  systemQuery.addEventListener('change', () => (systemReducesMotion.value = systemQuery.matches));

  const highContrast = computed(() => settings.value.highContrast);
  const textSize = computed(() => settings.value.textSize);
  const reducedMotion = computed(() => {
    const { motion } = settings.value;
    return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
  });

  const sky = computed(() => settings.value.sky);

  const { style, classList, dataset } = document.documentElement;
  style.setProperty('--font', FONT_FAMILY);
  style.setProperty('--accent', css(COLOURS.pink));
  effect(() => {
    const colours = { ...COLOURS, ...(highContrast.value && HIGH_CONTRAST_COLOURS) };
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, css(colour));
    style.setProperty('--text-scale', String(textSize.value / 100));
    dataset.sky = sky.value;
    classList.toggle('high-contrast', highContrast.value);
    classList.toggle('reduced-motion', reducedMotion.value);
  });
  return {
    reducedMotion,
    highContrast,
    launcher: computed(() => settings.value.launcher),
    trail: computed(() => settings.value.trail),
  };
}

/** All of a look that a scene's pictures are painted for, as one value. */
export function paintedLookOf({ highContrast, launcher, trail }: Look): string {
  return [highContrast.value, launcher.value, trail.value].join();
}
