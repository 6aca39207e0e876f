import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import type { Size } from '#shared/engine/geometry';

/** A line of text in SVG. */
export function svgText(content: string, x: number, y: number, attributes: string): string {
  const escaped = content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x}" y="${y}" font-family="DejaVu Sans, Arial" ${attributes}>${escaped}</text>`;
}

/** Writes the elements of an SVG of some size as a PNG that is so many pixels wide. */
export function writeSheet(path: string, elements: string, { width, height }: Size, pixels: number): void {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${elements}</svg>`;
  const picture = new Resvg(svg, { background: '#0d1030', fitTo: { mode: 'width', value: pixels } });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, picture.render().asPng());
}
