// Makes the docs' pictures and the lobby's stills again, from the real app with fixed seeds.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import type { Page } from 'playwright-core';
import { modeOf } from '#shared/catalog';
import { usePrivateDisplay } from '../drive/display';
import { clickMenu } from '../drive/electron-app';
import { ROOT } from '../drive/programs';
import { scratchFolder, withApp } from '../drive/scratch';
import { atMoment, type Moment } from './moments';

const GAMES_IN_PLAY: Moment[] = [
  { game: 'balloon-pop', seed: 292, choices: { level: 4 }, move: 14, seconds: 0.15 },
  { game: 'chain-reaction', seed: 176, choices: { level: 12 }, move: 1, seconds: 2.6 },
  { game: 'bubble-shooter', seed: 17, choices: { level: 3 }, move: 6, seconds: 0.85 },
];

const VERSUS: Moment = {
  game: 'bubble-shooter',
  seed: 7,
  choices: { mode: 'versus-hard' },
  move: 2,
  seconds: 0.8,
};

const BANNER = { height: 450, gap: 12 };

function shoot(page: Page, name: string): Promise<Buffer> {
  return page.screenshot({ path: join(ROOT, `docs/images/${name}.png`), animations: 'disabled' });
}

/** The square middle of the field, without its HUD, as the lobby's preview crops it. */
async function shootStill(page: Page, game: string): Promise<void> {
  const { width, height } = modeOf({ game }).field;
  await page.locator('.hud').evaluate((hud) => (hud.style.display = 'none'));
  const clip = { x: (width - height) / 2, y: 0, width: height, height };
  await page.screenshot({ path: join(ROOT, `assets/stills/${game}.jpg`), clip, quality: 90 });
}

/** Sets pictures side by side at one height. */
function banner(pictures: { game: string; png: Buffer }[]): Buffer {
  let x = 0;
  const images = pictures.map(({ game, png }) => {
    const { field } = modeOf({ game });
    const width = (field.width * BANNER.height) / field.height;
    const image = `<image x="${x}" width="${width}" height="${BANNER.height}" href="data:image/png;base64,${png.toString('base64')}"/>`;
    x += width + BANNER.gap;
    return image;
  });
  const size = `width="${x - BANNER.gap}" height="${BANNER.height}"`;
  return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${images.join('')}</svg>`)
    .render()
    .asPng();
}

async function shootScreens(): Promise<void> {
  const work = {
    fileName: 'gallery.txt',
    text: readFileSync(join(ROOT, 'assets/levels/journey/09-gallery.txt'), 'utf8'),
  };
  const userDataDir = scratchFolder({ 'draft.json': JSON.stringify({ version: 1, work }) });
  await withApp({ userDataDir }, async ({ electron, page }) => {
    await page.getByRole('heading', { name: 'Popcade' }).waitFor();
    await page.waitForLoadState('networkidle');
    await shoot(page, 'lobby');
    await clickMenu(electron, 'Level Editor');
    await page.getByRole('grid').waitFor();
    await shoot(page, 'editor');
  });
}

const endDisplay = await usePrivateDisplay();
try {
  const pictures = [];
  for (const moment of GAMES_IN_PLAY) {
    const { game } = moment;
    pictures.push(
      await atMoment(moment, async (page) => {
        const png = await shoot(page, game);
        await shootStill(page, game);
        return { game, png };
      }),
    );
  }
  writeFileSync(join(ROOT, 'docs/images/games.png'), banner(pictures));
  await atMoment(VERSUS, (page) => shoot(page, 'versus'));
  // The lobby shows the stills that were just made.
  execSync('npm run --silent build', { stdio: 'inherit' });
  await shootScreens();
} finally {
  endDisplay();
}
