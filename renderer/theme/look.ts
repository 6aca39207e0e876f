import { computed, effect, signal } from '@preact/signals';
import { saved } from '../app/saved';
import { css } from './colour';
import { COLOURS, FONT_FAMILY, HIGH_CONTRAST_COLOURS } from './tokens';

const systemQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(systemQuery.matches);

/** Whether to leave out motion that is only decoration: the system's wish, unless the player overrides it. */
export const reducedMotion = computed(() => {
  const { motion } = saved.settings.value;
  return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
});

/** Whether to draw with bold symbols on plain black. */
export const highContrast = computed(() => saved.settings.value.highContrast);

const textSize = computed(() => saved.settings.value.textSize);

/** Keeps the page's CSS variables and classes in step with the tokens and the settings. */
export function applyLook(): void {
  const { style, classList } = document.documentElement;
  systemQuery.addEventListener('change', () => (systemReducesMotion.value = systemQuery.matches));
  style.setProperty('--font', FONT_FAMILY);
  style.setProperty('--accent', css(COLOURS.pink));
  effect(() => {
    const colours = { ...COLOURS, ...(highContrast.value && HIGH_CONTRAST_COLOURS) };
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, css(colour));
    style.setProperty('--text-scale', String(textSize.value / 100));
    classList.toggle('high-contrast', highContrast.value);
    classList.toggle('reduced-motion', reducedMotion.value);
  });
}
