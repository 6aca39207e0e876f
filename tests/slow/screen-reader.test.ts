// What the real Orca says, by its log, while real keys go from the lobby to a saved highscore.
import { expect } from 'vitest';
import { hasPrivateDisplay } from '../../build/drive/display';
import { findOnPath } from '../../build/drive/programs';
import { seeHeading } from '../support/desktop-steps';
import { test } from '../support/e2e';
import { startOrca } from '../support/orca';

test.skipIf(!hasPrivateDisplay() || !findOnPath('orca'))(
  'Orca tells where the player is at each step from the lobby to a saved highscore',
  async ({ launchWithRealKeys }) => {
    const { hear, mode } = await startOrca();
    const app = await launchWithRealKeys();
    async function press(...steps: [key: string, said: string | RegExp][]) {
      for (const [key, said] of steps) {
        await app.pressReal(key);
        await hear(said);
      }
    }

    await hear('Finished loading Popcade.');
    await press(
      ['Tab', 'Daily challenge push button'],
      ['Tab', /Chain Reaction Modes.* Classic No best yet push button/],
      ['shift+Tab', 'Daily challenge push button'],
      ['shift+Tab', 'Play Balloon Pop push button'],
      ['Return', /Play push button\. Balloon Pop Pop the green stars\. Spare the red crosses\./],
      ['Return', 'Balloon Pop embedded'],
    );
    // In focus mode it leaves the arrows and the letters to the game.
    await expect.poll(mode).toBe('Focus mode');
    await press(
      ['Escape', /Paused dialog Resume push button\. Mode Classic Score \d+ Time/],
      ['Return', 'Balloon Pop embedded'],
    );

    await hear('One red ends the game!');
    await seeHeading(app.page, 'GAME OVER!');
    const result = await hear(/You lasted \d+\.\d\d seconds\. New best! Rank 1/);
    expect(result).toContain('GAME OVER! dialog Restart push button');
    await press(
      ['shift+Tab', 'On-screen keyboard push button'],
      ['shift+Tab', 'Name entry Player selected'],
      ['A', /\bA$/],
      ['d', /\bd$/],
      ['a', /\ba$/],
      ['Return', 'Restart push button'],
      ['Tab', 'Watch push button'],
      ['Tab', 'Highscores push button'],
      ['Return', 'Close push button. Highscores'],
      ['Tab', 'Highscores document'],
      ['Tab', 'Balloon Pop toggle button pressed'],
      ['Tab', 'Chain Reaction toggle button not pressed'],
      ['Tab', 'Bubble Shooter'],
      ['Tab', 'Classic toggle button pressed'],
      ['Tab', 'Waves toggle button not pressed'],
      ['Tab', 'Standard toggle button pressed'],
      ['Tab', 'Assisted'],
      ['Tab', /Balloon Pop, Classic\. table with 2 rows .* Ada: rename push button/],
      ['Tab', /Watch Ada, \d+\.\d\d s · 100 points push button/],
      ['Tab', 'Export…'],
      ['Tab', 'Import…'],
      ['Tab', 'Backups…'],
      ['Tab', 'Clear…'],
      ['Return', /Cancel push button\. Clear your highscores\? The results and records of Ada/],
      ['Return', 'Clear… push button'],
    );
    expect((await app.household()).entries).toMatchObject([{ name: 'Ada', isListed: true }]);
  },
);
