// Makes the docs' pictures, the README's animation and the app's stills again, from the real app with fixed seeds.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { usePrivateDisplay } from '../drive/display';
import { clickMenu } from '../drive/electron-app';
import { press } from '../drive/playing';
import { ROOT } from '../drive/programs';
import { scratchFolder, withApp } from '../drive/scratch';
import { writeAnimation } from './animation';
import { requireFfmpeg } from './ffmpeg';
import { householdFiles, TODAY } from './household';
import { atMoment, momentsOfModes } from './moments';
import { shootStills } from './stills';

const IMAGES = join(ROOT, 'docs/images');

async function shoot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: join(IMAGES, `${name}.png`), animations: 'disabled' });
}

async function shootScreen(page: Page, selector: string, name: string): Promise<void> {
  await page.locator(selector).waitFor();
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...[...document.images].map((each) => each.decode())]),
  );
  await shoot(page, name);
}

async function shootMenus(): Promise<void> {
  await withApp({ userDataDir: scratchFolder(await householdFiles()) }, async ({ electron, page }) => {
    await page.clock.setFixedTime(`${TODAY}T12:00`);
    await clickMenu(electron, 'Daily challenge');
    await shootScreen(page, '.medal-row[aria-busy=false]', 'daily');
    await clickMenu(electron, 'Goals');
    await shootScreen(page, '.goal-list', 'goals');
    await clickMenu(electron, 'Lobby');
    await shootScreen(page, '.lobby', 'lobby');
    await clickMenu(electron, 'Journey');
    await shootScreen(page, '.welcome', 'welcome');
    await press(page, 'Play');
    await shootScreen(page, '.map-stop:focus canvas', 'journey-map');
    await clickMenu(electron, 'Puzzles');
    await page.getByText('Read the pattern.').waitFor();
    await press(page, 'Play');
    await shootScreen(page, '.map-stop:focus canvas', 'map');
    await clickMenu(electron, 'Rivals');
    await press(page, 'Play');
    await shootScreen(page, '.ladder', 'rivals');
    await clickMenu(electron, 'Two Players');
    await press(page, 'Play');
    await page.locator('.free-seat').first().waitFor();
    await page.keyboard.press('KeyW');
    await shootScreen(page, '.taken-seat', 'line-up');
  });
}

async function shootEditor(): Promise<void> {
  const work = {
    fileName: 'gallery.txt',
    text: readFileSync(join(ROOT, 'assets/levels/journey/09-gallery.txt'), 'utf8'),
  };
  const userDataDir = scratchFolder({ 'draft.json': JSON.stringify({ version: 1, work }) });
  await withApp({ userDataDir }, async ({ electron, page }) => {
    await page.locator('.lobby').waitFor();
    await clickMenu(electron, 'Level Editor');
    await shootScreen(page, '[role=grid]', 'editor');
    await press(page, 'To the shelf');
    await shootScreen(page, '.own-levels li:first-child canvas', 'shelf');
  });
}

requireFfmpeg();
const endDisplay = await usePrivateDisplay();
try {
  for (const moment of momentsOfModes()) {
    await atMoment(moment, async (page) => {
      if (moment.image) await shoot(page, moment.image);
      await shootStills(page, moment);
    });
  }
  // The screens show the stills that were just made.
  execSync('npm run --silent build', { stdio: 'inherit' });
  await shootMenus();
  await shootEditor();
  await writeAnimation(join(IMAGES, 'play.webp'));
} finally {
  endDisplay();
}
