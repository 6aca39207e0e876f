import { test } from '../../support/e2e';
import { monkeyAround } from '../../support/monkey';

test('300 random actions cause no error and no stuck screen', async ({ launch }) => {
  await monkeyAround(await launch(), 1, 300);
});
