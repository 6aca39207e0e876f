// The pictures that the app itself shows: one of each game for the lobby, and one of each mode for its welcome card.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { gameOf, modeOf } from '#shared/catalog';
import { listModes } from '#shared/engine/game';
import { ROOT } from '../drive/programs';
import { convertPictures } from './ffmpeg';
import type { Moment } from './moments';

/** The whole field, as the lobby's preview shows it, about as high as its place at 1920 × 1080. */
const GAME_FILTER = 'scale=-2:500:flags=lanczos';

/** The field's upper part, about as large as its place at 1920 × 1080. */
const MODE_FILTER = 'crop=iw:iw*9/16:0:ih*0.07,scale=320:180:flags=lanczos';

const JPEG_OPTIONS = ['-pix_fmt', 'yuvj444p', '-q:v', '3'];

function writeStill(png: Buffer, filter: string, name: string): void {
  const path = join(ROOT, `assets/stills/${name}.jpg`);
  mkdirSync(dirname(path), { recursive: true });
  convertPictures([png], ['-vf', filter, ...JPEG_OPTIONS], path);
}

/** Writes the still of the mode in play, without its words. A game's default mode gives the game's still too. */
export async function shootStills(page: Page, { game, choices }: Moment): Promise<void> {
  const clip = await page.locator('.field').boundingBox();
  if (!clip) throw new Error(`${game} shows no field.`);
  for (const words of await page.locator('.hud, .celebration').all())
    await words.evaluate(({ style }) => (style.display = 'none'));
  const png = await page.screenshot({ clip });
  const shown = modeOf({ game, mode: choices?.mode });
  const first = listModes(gameOf(game)).find(({ modes }) => modes.includes(shown))?.modes[0] ?? shown;
  writeStill(png, MODE_FILTER, `${game}/${first.id}`);
  if (first === modeOf({ game })) writeStill(png, GAME_FILTER, game);
}
