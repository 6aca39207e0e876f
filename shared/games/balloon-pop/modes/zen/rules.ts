import { seedRandom, uniform } from '../../../../engine/random';
import { MAX_SEED, type Setup } from '../../../../engine/setup';
import { toTicks } from '../../../../engine/time';
import { SKY } from '../../rules/sky';
import { chainFrom, float, isCrossed, isGone, isLeaving, newBalloon, nudgeApart } from './balloons';
import type { Move, ZenInput } from './inputs';
import type { Balloon, ZenEvent, ZenState } from './state';
import { tuneOf, TUNES } from './tunes';

/** How many balloons the sky is filled to, not counting those that are leaving it. */
const FULL_SKY = 7;
const BALLOON_GAP_TICKS = toTicks(0.25);

/** The least time between two notes. It is shorter than that between balloons, so the notes keep up. */
const NOTE_GAP_TICKS = toTicks(0.14);

/** How long a tune's last note rings before the next tune begins. */
const LAST_NOTE_TICKS = toTicks(0.9);

/** After this long a tune's balloons drift off and the next begins, so that no recording grows without end. */
const LONGEST_TUNE_TICKS = toTicks(4 * 60);

const MIDDLE = { x: SKY.width / 2, y: SKY.height / 2 };

/** The beginning of a tune. */
export function start({ level, seed }: Pick<Setup, 'level' | 'seed'>): ZenState {
  return {
    level,
    seed,
    random: seedRandom(seed),
    ticks: 0,
    balloons: [],
    waiting: [],
    played: 0,
    nextNoteAt: 0,
    nextBalloonAt: 0,
  };
}

/** One tick: the moves, the next note, and then the sky. */
export function step(state: ZenState, inputs: readonly ZenInput[], events: ZenEvent[]): void {
  for (const input of inputs) {
    if (input.type === 'click' || input.type === 'drag' || input.type === 'press') pop(state, input, events);
  }
  playNote(state, events);
  const isOverdue = ++state.ticks > LONGEST_TUNE_TICKS;
  nudgeApart(state.balloons);
  for (const balloon of state.balloons) float(balloon, isOverdue);
  if (state.balloons.some(isGone)) state.balloons = state.balloons.filter((balloon) => !isGone(balloon));
  if (!isOverdue) refill(state);
  if (state.balloons.length + state.waiting.length === 0 && state.ticks >= state.nextNoteAt) {
    const seed = Math.floor(uniform(state.random, 0, MAX_SEED));
    Object.assign(state, start({ level: (state.level % TUNES.length) + 1, seed }));
  }
}

/** The balloons that a move hits. A key takes the oldest that is still at its full size. */
function hitBy(move: Move, balloons: readonly Balloon[]): Balloon[] {
  if (move.type === 'press') {
    const oldest = balloons.find((balloon) => !isLeaving(balloon)) ?? balloons.at(-1);
    return oldest ? [oldest] : [];
  }
  const { from, to } = move.type === 'drag' ? move : { from: move, to: move };
  return balloons.filter((balloon) => isCrossed(balloon, from, to));
}

function pop(state: ZenState, move: Move, events: ZenEvent[]): void {
  const chain = chainFrom(hitBy(move, state.balloons), state.balloons);
  if (move.type === 'drag') events.push({ type: 'dragged', from: move.from, to: move.to });
  else if (chain.length === 0) events.push({ type: 'missed', place: move.type === 'click' ? move : MIDDLE });
  for (const [order, balloon] of chain.entries()) events.push({ type: 'popped', balloon, order });
  state.waiting.push(...chain);
  state.balloons = state.balloons.filter((balloon) => !chain.includes(balloon));
}

function playNote(state: ZenState, events: ZenEvent[]): void {
  const { notes } = tuneOf(state.level);
  const note = notes[state.played];
  const balloon = state.ticks >= state.nextNoteAt && state.waiting.shift();
  if (!note || !balloon) return;
  events.push({ type: 'note', balloon, index: state.played, semitones: note.semitones });
  state.nextNoteAt = state.ticks + (note.endsPhrase ? 2 : 1) * NOTE_GAP_TICKS;
  if (++state.played < notes.length) return;
  events.push({ type: 'tune-finished', level: state.level });
  state.nextNoteAt = state.ticks + LAST_NOTE_TICKS;
}

/** The sky never holds more balloons than the tune has notes left, so its last balloon is its last note. */
function refill(state: ZenState): void {
  const { balloons, waiting, played, ticks } = state;
  if (ticks < state.nextBalloonAt && balloons.length > 0) return;
  if (played + waiting.length + balloons.length >= tuneOf(state.level).notes.length) return;
  if (balloons.reduce((staying, balloon) => staying + Number(!isLeaving(balloon)), 0) >= FULL_SKY) return;
  balloons.push(newBalloon(state.random, balloons));
  state.nextBalloonAt = ticks + BALLOON_GAP_TICKS;
}
