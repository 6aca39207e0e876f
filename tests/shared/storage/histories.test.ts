import { test } from 'vitest';
import { liveHistories } from '../../support/histories/history';

test(
  'in 200 random histories, nothing that was acknowledged is lost or counted twice',
  { timeout: 120_000 },
  () => liveHistories(0, 200),
);
