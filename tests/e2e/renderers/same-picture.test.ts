import { test } from '../../support/e2e';
import { EVERY_MODE } from '../../support/runs';
import { expectSamePictures } from '../../support/same-picture';

const DEFAULT_MODES = EVERY_MODE.filter(({ game, mode }) => mode === game.modes[0]);

test('WebGL and the canvas draw the same picture in each game', ({ launch }) =>
  expectSamePictures(launch, DEFAULT_MODES));
