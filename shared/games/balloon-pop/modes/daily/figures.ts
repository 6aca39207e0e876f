/** The shapes that a day's balloons may fly in. Each is in one piece, and has a balloon at its middle. */
export const FIGURES: readonly (readonly string[])[] = [
  // A heart, a diamond, an arrow and a crown.
  ['oo.oo', 'ooooo', 'ooooo', '.ooo.', '..o..'],
  ['..o..', '.ooo.', 'ooooo', '.ooo.', '..o..'],
  ['..o..', '..o..', 'ooooo', '.ooo.', '..o..'],
  ['o.o.o', 'ooooo', 'ooooo'],
  // A tree, an anchor, a butterfly and an hourglass.
  ['..o..', '.ooo.', 'ooooo', '..o..', '.ooo.'],
  ['.ooo.', '..o..', 'o.o.o', 'ooooo', '.ooo.'],
  ['oo.oo', 'ooooo', '..o..', 'ooooo', 'o...o'],
  ['ooooo', '.ooo.', '..o..', '.ooo.', 'ooooo'],
  // A cup, a fish, a house and an owl.
  ['ooooo', 'ooooo', '.ooo.', '..o..', '.ooo.'],
  ['.oo.o', 'ooooo', '.oo.o'],
  ['..o..', '.ooo.', 'ooooo', 'oo.oo', 'oo.oo'],
  ['.ooo.', 'ooooo', 'o.o.o', 'ooooo', '.o.o.'],
  // A rocket, a key, an umbrella and a crab.
  ['..o..', '.ooo.', '.ooo.', 'ooooo', 'o...o'],
  ['ooo....', 'o.ooooo', 'ooo.o.o'],
  ['.ooo.', 'ooooo', '..o..', '..o..', '.oo..'],
  ['o...o', 'ooooo', '.ooo.', 'ooooo', 'o.o.o'],
];
