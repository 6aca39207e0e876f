import { beforeAll } from 'vitest';
import { usePrivateDisplay } from '../../build/drive/display';

// One for each test file, since only one window of a display has the focus.
beforeAll(() => usePrivateDisplay());
