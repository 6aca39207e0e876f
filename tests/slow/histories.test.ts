import { test } from 'vitest';
import { liveHistories } from '../support/histories/history';

const BATCH = 500;

test.for(Array.from({ length: 8 }, (_, batch) => 200 + batch * BATCH))(
  `in ${BATCH} random histories from seed %i, nothing that was acknowledged is lost or counted twice`,
  (first) => liveHistories(first, first + BATCH),
);
