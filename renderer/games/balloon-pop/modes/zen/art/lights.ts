import type { Colours } from '../../../../../theme/scenery';

/** The valley's colours at one time of day, as 0xRRGGBB. */
export interface Light {
  /** From the top down. */
  sky: Colours;
  /** The sun or the moon, and where it stands. */
  orb: { x: number; y: number; colour: number };
  cloud: number;
  /** What everything on the ground is mixed with, and how much, 0–1. */
  haze: number;
  hazeShare: number;
  stars: number;
  hasLamps: boolean;
}

/** Morning, noon, evening and night. */
export const LIGHTS: readonly Light[] = [
  {
    sky: [0x7f9be8, 0xb9b8f2, 0xffd3dc, 0xffeccb],
    orb: { x: 600, y: 350, colour: 0xffe9a0 },
    cloud: 0xfff1f1,
    haze: 0xe9c3e6,
    hazeShare: 0.2,
    stars: 0,
    hasLamps: false,
  },
  {
    sky: [0x3d9be9, 0x7cc8f7, 0xd6f3ff],
    orb: { x: 130, y: 150, colour: 0xfff09a },
    cloud: 0xffffff,
    haze: 0xd6f3ff,
    hazeShare: 0.04,
    stars: 0,
    hasLamps: false,
  },
  {
    sky: [0x4a3f9c, 0xa563b0, 0xf78f96, 0xffcf8a],
    orb: { x: 272, y: 392, colour: 0xffd873 },
    cloud: 0xffbfb4,
    haze: 0x7a3a82,
    hazeShare: 0.42,
    stars: 50,
    hasLamps: true,
  },
  {
    sky: [0x10154a, 0x232a78, 0x4a4ea3],
    orb: { x: 650, y: 160, colour: 0xf4f0d8 },
    cloud: 0x4d539f,
    haze: 0x161a58,
    hazeShare: 0.66,
    stars: 300,
    hasLamps: true,
  },
];
