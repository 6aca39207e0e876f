import { toSeconds } from '#shared/engine/time';
import { BLAST_PX, type Kind, type Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import { placeAll } from '#shared/games/balloon-pop/modes/waves/round';
import type { Wave } from '#shared/games/balloon-pop/modes/waves/wave';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { svgText } from '../levels/svg';
import { untouched } from './untouched';

const FRAMES = 10;
const FIRST_SECOND = 3;

/** No wave's beat divides it, so the frames show different moments of each. */
const STEP_SECONDS = 2.3;

const GAP_PX = 20;
const CAPTION_PX = 110;

/** The size of a strip, with its caption. */
export const STRIP = { width: FRAMES * (SKY.width + GAP_PX), height: SKY.height + CAPTION_PX };

const INKS: Record<Kind, string> = {
  green: '#5cf58a',
  red: '#e8304f',
  gold: '#ffd23a',
  ice: '#bfefff',
  bomb: '#000',
  nested: '#18b8a0',
  giant: '#b069ff',
};

function drawBalloon({ x, y, radius, kind }: Placed): string {
  const circle = (size: number, fill: string, stroke: string): string =>
    `<circle cx="${x}" cy="${y}" r="${size}" fill="${fill}" stroke="${stroke}" stroke-width="3"/>`;
  return circle(radius, INKS[kind], '#0d1030') + (kind === 'bomb' ? circle(BLAST_PX, 'none', '#fff') : '');
}

/** A wave that nobody plays, as a row of frames in SVG. */
export function drawStrip(level: number, wave: Wave): string {
  const frames: string[] = [];
  for (const round of untouched(wave, 0.1)) {
    const seconds = toSeconds(round.clock);
    if (frames.length === FRAMES || seconds < FIRST_SECOND + frames.length * STEP_SECONDS) continue;
    const place = `x="${frames.length * (SKY.width + GAP_PX)}" y="${CAPTION_PX}"`;
    const balloons = placeAll(round, seconds).map(drawBalloon).join('');
    frames.push(
      `<svg ${place} width="${SKY.width}" height="${SKY.height}"><rect width="100%" height="100%" fill="#28327a"/>${balloons}</svg>`,
    );
  }
  return (
    svgText(`${level} ${wave.name}`, 10, CAPTION_PX - 24, 'font-size="76" fill="#fff"') + frames.join('')
  );
}
