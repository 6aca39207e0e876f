// Levels as SVG, in pixels of the field.
import type { Point } from '#shared/engine/geometry';
import { toSeconds, toTicks } from '#shared/engine/time';
import { playAttempt } from './play';
import { newAttempt } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { explosionRadius } from '#shared/games/chain-reaction/modes/puzzles/explosions';
import { LETTERS } from '#shared/games/chain-reaction/modes/puzzles/level-schema';
import { radiusOf, type BallKind } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import type { Puzzle } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import type { Attempt, Ball } from '#shared/games/chain-reaction/modes/puzzles/state';
import { cornersOf, type Track } from '#shared/games/chain-reaction/modes/puzzles/tracks';
import { movedBy } from '#shared/games/chain-reaction/modes/puzzles/walls';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { svgText } from '../levels/svg';
import { CELL_PX, starsByMoment, type Cell } from './search';

const COLOURS: Record<BallKind, string> = {
  plain: '#ff7ab2',
  gold: '#ffde4a',
  big: '#b069ff',
  slow: '#ff8a26',
  rocket: '#ff6a6a',
  magnet: '#6f95ff',
  glass: '#e6fbff',
  armour: '#9aa3b8',
};

/** No win, a win, and three stars. */
const [LOST, WON, PERFECT] = ['#444', '#3d8bff', '#46d667'];

const TIMELINE_MOMENTS = 50;

const points = (corners: readonly Point[]): string => corners.map(({ x, y }) => `${x},${y}`).join(' ');

function line(corners: readonly Point[], colour: string, width: number): string {
  return `<polyline points="${points(corners)}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
}

function circle({ x, y }: Point, radius: number, look: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" ${look}/>`;
}

function box({ x, y }: Point, width: number, height: number, look: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${look}/>`;
}

function drawTrack(track: Track): string {
  if (track.type !== 'ring') return line(cornersOf(track), '#777', 2);
  return circle(track.centre, track.radius, 'fill="none" stroke="#777" stroke-width="2"');
}

function drawBall(ball: Ball): string {
  const { kind, x, y, heading, ride } = ball;
  const letter = kind === 'plain' ? '' : (Object.keys(LETTERS).find((each) => LETTERS[each] === kind) ?? '');
  return [
    kind === 'rocket' || ride
      ? line([ball, movedBy(ball, heading, kind === 'rocket' ? 34 : 18)], '#fff', 3)
      : '',
    circle(ball, radiusOf(kind), `fill="${COLOURS[kind]}"`),
    svgText(letter, x, y + 7, 'font-size="19" font-weight="bold" text-anchor="middle"'),
  ].join('');
}

function drawField({ tracks, walls }: Puzzle, { balls, explosions, tick }: Attempt, under = ''): string {
  return [
    box({ x: 0, y: 0 }, FIELD.width, FIELD.height, 'fill="#1f1f1f"'),
    under,
    ...tracks.map(drawTrack),
    ...explosions.map((each) => {
      const colour = each.kind === 'click' ? '#fff' : COLOURS[each.kind];
      return circle(each, explosionRadius(each, tick), `fill="${colour}" opacity=".5"`);
    }),
    ...walls.map(({ from, to }) => line([from, to], '#d9a441', 10)),
    ...balls.map(drawBall),
  ].join('');
}

/** The solution's try at every so many ticks, from its first click to its end. */
function framesOf(puzzle: Puzzle, everyTicks: number): Attempt[] {
  const first = puzzle.solution[0]?.tick ?? 0;
  const frames: Attempt[] = [];
  playAttempt(puzzle, puzzle.solution, (attempt) => {
    if ((attempt.tick - first) % everyTicks === 0) frames.push(structuredClone(attempt));
  });
  return frames;
}

/** The stars at each moment of the period around a click of the solution, at its place. */
function drawTimeline(puzzle: Puzzle, click: number, place: Point): string {
  const width = FIELD.width / TIMELINE_MOMENTS;
  return starsByMoment(puzzle, click, place, TIMELINE_MOMENTS)
    .map((stars, moment) => {
      const colour = stars === 0 ? LOST : stars === 3 ? PERFECT : WON;
      return box({ x: moment * width, y: FIELD.height - 10 * (click + 1) }, width, 8, `fill="${colour}"`);
    })
    .join('');
}

/** A level at its first click, over its winning regions: blue wins, green earns three stars, and brighter does so more often. */
export function drawRegions(puzzle: Puzzle, cells: readonly Cell[]): string {
  const regions = cells.map(({ x, y, wins, perfect }) => {
    const look = `fill="${perfect > 0 ? PERFECT : WON}" opacity="${0.2 + 0.6 * (perfect || wins)}"`;
    return box({ x: x - CELL_PX / 2, y: y - CELL_PX / 2 }, CELL_PX, CELL_PX, look);
  });
  const clicks = puzzle.solution.flatMap((click, index) => [
    circle(click, 20, 'fill="none" stroke="#fff" stroke-width="3"'),
    svgText(String(index + 1), click.x + 20, click.y - 18, 'font-size="26" fill="#fff"'),
    drawTimeline(puzzle, index, click),
  ]);
  return (
    drawField(puzzle, framesOf(puzzle, Infinity)[0] ?? newAttempt(puzzle), regions.join('')) + clicks.join('')
  );
}

/** So many frames of a level's solution, evenly spaced. Explosions are drawn whole, through walls too. */
export function drawSolution(puzzle: Puzzle, count: number): string[] {
  const frames = framesOf(puzzle, toTicks(0.1));
  return frames
    .filter((_, index) => index % Math.ceil(frames.length / count) === 0)
    .map(
      (frame) =>
        drawField(puzzle, frame) +
        svgText(`${toSeconds(frame.tick).toFixed(1)} s`, 14, 48, 'font-size="44" fill="#fff"'),
    );
}
