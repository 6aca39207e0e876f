import { resolve } from 'node:path';
import type { World } from '#shared/engine/worlds';
import * as geometry from '#shared/games/bubble-shooter/board/board';
import { cellAt, isKind, placesWhere, type Cell } from '#shared/games/bubble-shooter/board/grid';
import { journeyLevel } from '#shared/games/bubble-shooter/modes/journey/levels';
import { WORLDS } from '#shared/games/bubble-shooter/modes/journey/worlds';
import { ENGLISH } from '#shared/text/english';
import { svgText, writeSheet } from '../levels/svg';

const OUTPUT = resolve(import.meta.dirname, '../../docs/images/journey-levels.png');
const KIND_COLOURS = ['#ff4d5e', '#ff9a2e', '#ffe03d', '#45d66b', '#3fe0ea', '#4479ff', '#b565ff', '#f4f4ff'];

const { t } = ENGLISH;

// In pixels of the field; the picture is scaled down to SHEET_WIDTH_PIXELS.
const TILE = { width: 620, height: 470 };
const HEADING_HEIGHT = 90;
const WORLD_HEIGHT = HEADING_HEIGHT + TILE.height;
const SHEET_WIDTH_PIXELS = 1900;

function drawBubble(cell: Cell, { x, y }: { x: number; y: number }): string {
  const disc = (fill: string | undefined, inset = 1): string =>
    `<circle cx="${x}" cy="${y}" r="${geometry.RADIUS - inset}" fill="${fill ?? 'none'}"/>`;
  if (isKind(cell)) return disc(KIND_COLOURS[cell]);
  if (cell === 'wild') return disc('#ff8ad8') + disc('#ffe03d', 7) + disc('#3fe0ea', 12);
  if (cell === 'bomb') return disc('#ff4d5e') + disc('#000000', 4);
  return cell === 'captive' ? disc('#ffe03d') + disc('#ff7ab2', 6) : disc('#6d7285');
}

function drawLevel(number: number, index: number): string {
  const { map } = journeyLevel(number);
  const board = geometry.createBoard(map, TILE.width / 2);
  const [left, top] = [geometry.boardLeft(board), geometry.ceilingY(board)];
  const size = `width="${geometry.boardRight(board) - left}" height="${geometry.LINE_Y - top}"`;
  return [
    `<g transform="translate(${index * TILE.width} ${HEADING_HEIGHT})">`,
    svgText(
      `${number} ${map.name}`,
      TILE.width / 2,
      top - 14,
      'font-size="40" fill="#b9c0e8" text-anchor="middle"',
    ),
    `<rect x="${left}" y="${top}" ${size} fill="#1d2350"/>`,
    ...placesWhere(board, (cell) => cell !== null).map((place) =>
      drawBubble(cellAt(board, place), geometry.cellCentre(board, place)),
    ),
    '</g>',
  ].join('');
}

function drawWorld({ title, idea, levels }: World, index: number): string {
  const heading = svgText(
    `${t(title)}: ${t(idea)}`,
    24,
    HEADING_HEIGHT - 20,
    'font-size="54" fill="#ffffff"',
  );
  return `<g transform="translate(0 ${index * WORLD_HEIGHT})">${heading}${levels.map(drawLevel).join('')}</g>`;
}

/** Draws all of Journey's levels on one picture for the docs. */
export function drawContactSheet(): void {
  const width = TILE.width * Math.max(...WORLDS.map((world) => world.levels.length));
  writeSheet(
    OUTPUT,
    WORLDS.map(drawWorld).join(''),
    { width, height: WORLDS.length * WORLD_HEIGHT },
    SHEET_WIDTH_PIXELS,
  );
}
