// How the launchers and the trails look that a player can choose. The skies are in skies.css.
import type { Style } from '#shared/saved/rewards';
import { disc } from './marks';
import { CANDY, COLOURS } from './tokens';

/** A launcher's metal, its rims, and the badge on its barrel. */
export interface LauncherLook {
  metal: number;
  rim: number;
  /** About the barrel's middle, in SVG's notation. */
  badge: string;
  badgeColour: number;
}

const HEART = 'M0 6C-11-2-4-9 0-3 4-9 11-2 0 6z';
const TWINKLE = 'M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2z';

/** The launcher's barrel, pointing up about its middle. */
export const BARREL = 'M-19 22L-13-14h26L19 22z';

/** Each launcher. */
export const LAUNCHERS: Record<Style<'launcher'>, LauncherLook> = {
  steel: {
    metal: COLOURS.line,
    rim: COLOURS.cyan,
    badge: 'M-6.5-1.5 0-8l6.5 6.5-2 2L0-4l-4.5 4.5z',
    badgeColour: COLOURS.yellow,
  },
  brass: {
    metal: 0xb07a2e,
    rim: 0xffe2a0,
    badge: `${disc(-7, -6, 2)}${disc(0, -6, 2)}${disc(7, -6, 2)}`,
    badgeColour: 0x4a2c08,
  },
  candy: {
    metal: 0xe8559b,
    rim: COLOURS.white,
    badge: 'M-13.5-9 13-14l.8 5-28 5zM-15 1l29.5-5 .8 5-31 5z',
    badgeColour: COLOURS.white,
  },
  jade: { metal: 0x1f9d74, rim: COLOURS.mint, badge: 'M0-11 6-4 0 3-6-4z', badgeColour: COLOURS.white },
  royal: {
    metal: 0x7a3fd6,
    rim: COLOURS.yellow,
    badge: 'M-7 0-9-10-4-6 0-12 4-6 9-10 7 0z',
    badgeColour: COLOURS.yellow,
  },
};

/** What a trail is made of: a shape about its middle, 14 pixels across, in each of some colours in turn. */
export interface TrailLook {
  shape: string;
  isOutline?: boolean;
  colours: readonly number[];
}

/** Each trail. None has anything that could pass for a ball or a balloon. */
export const TRAILS: Record<Style<'trail'>, TrailLook | undefined> = {
  none: undefined,
  sparkles: { shape: TWINKLE, colours: [COLOURS.yellow, COLOURS.white] },
  bubbles: { shape: disc(0, 0, 5), isOutline: true, colours: [COLOURS.cyan, COLOURS.white] },
  hearts: { shape: HEART, colours: [COLOURS.pink, COLOURS.rose] },
  rainbow: { shape: 'M0-7 2-2.5l5 .5-3.7 3.3 1 5L0 3.7l-4.3 2.6 1-5L-7-2l5-.5z', colours: CANDY },
};
