import { test } from '../support/e2e';
import { monkeyAround } from '../support/monkey';

test.for([2, 3, 4])(
  '2,000 random actions from seed %i cause no error and no stuck screen',
  async (seed, { launch }) => {
    await monkeyAround(await launch(), seed, 2000);
  },
);
