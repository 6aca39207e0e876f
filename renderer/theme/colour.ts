/** A 0xRRGGBB colour for CSS or a 2D canvas, with an opacity of 0–1. */
export function css(colour: number, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 0xff} ${colour & 0xff} / ${alpha})`;
}

/** The colour `amount` (0–1) of the way from one 0xRRGGBB colour to another. */
export function mix(from: number, to: number, amount: number): number {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 0xff;
    mixed |= Math.round(start + (((to >> shift) & 0xff) - start) * amount) << shift;
  }
  return mixed;
}

/** A colour moved toward white, by 0–1. */
export function lighten(colour: number, amount: number): number {
  return mix(colour, 0xffffff, amount);
}

/** A colour moved toward the night's deep violet, by 0–1, which keeps shadows from turning muddy. */
export function darken(colour: number, amount: number): number {
  return mix(colour, 0x140830, amount);
}
