import { test } from '../support/e2e';
import { EVERY_MODE } from '../support/runs';
import { expectSamePictures } from '../support/same-picture';

const DEFAULT_MODES = EVERY_MODE.filter(({ game, mode }) => mode === game.modes[0]);
const OTHER_MODES = EVERY_MODE.filter((each) => !DEFAULT_MODES.includes(each));

test('WebGL and the canvas draw the same picture in every other mode', ({ launch }) =>
  expectSamePictures(launch, OTHER_MODES));

test('and with high contrast', ({ launch }) =>
  expectSamePictures(launch, DEFAULT_MODES, { highContrast: true }));
