import { test } from 'vitest';
import { liveHistories } from '../support/histories/history';

test('in 4,000 more random histories, nothing that was acknowledged is lost or counted twice', () =>
  liveHistories(200, 4200));
