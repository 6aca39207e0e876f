import { expect, test, vi } from 'vitest';
import { newSetup } from '#shared/catalog';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { startRun } from '#shared/engine/run';
import { sound as balloonSound } from '../../../renderer/games/balloon-pop/modes/classic/sound';
import { sound as bubbleSound } from '../../../renderer/games/bubble-shooter/modes/sound';
import { sound as chainSound } from '../../../renderer/games/chain-reaction/modes/classic/sound';
import { bubbleShooter } from '../../support/classic-rules';

function heard(sound, event, state?) {
  const play = vi.fn();
  sound(event, { play, announce: vi.fn() }, state);
  return play.mock.calls;
}

/** The sounds of each type of event in a run of Classic. */
function soundsOfRun(hasBot: boolean) {
  const run = startRun(bubbleShooter, newSetup('bubble-shooter', 17));
  const bots = hasBot ? botsFor(bubbleShooter, run.setup) : [];
  const sounds = {};
  while (run.state.phase !== 'over') {
    const events = [];
    stepBots(run, bots, events);
    for (const event of events) sounds[event.type] ??= heard(bubbleSound, event, run.state)[0]?.[0];
  }
  return sounds;
}

test('Bubble Shooter has four distinct sounds: winning, losing, finishing a level, knocking a bubble down', () => {
  expect({ ...soundsOfRun(false), ...soundsOfRun(true) }).toMatchObject({
    won: 'win',
    lost: 'loss',
    'level-cleared': 'level',
    'knocked-down': 'knock-down',
    hurry: 'hurry',
    'ceiling-dropped': 'ceiling',
  });
});

test('a popped balloon plays pop.wav, panned by where it was', () => {
  const popAt = (x) => heard(balloonSound, { type: 'popped', balloon: { x }, points: 10, order: 0 });
  expect(popAt(125)).toEqual([['pop', { pan: -0.5, delay: 0 }]]);
  expect(popAt(500)).toEqual([['pop', { pan: 1, delay: 0 }]]);
});

test('the note of an explosion rises with its depth', () => {
  const noteAt = (depth) => heard(chainSound, { type: 'exploded', explosion: { x: 400, depth } })[0];
  expect([1, 2, 9].map(noteAt)).toEqual([0, 1, 8].map((step) => ['note', { pan: 0, step }]));
});
