import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { recordingOf } from '#shared/engine/run';
import { toSeconds, toTicks } from '#shared/engine/time';
import { watch } from '../../../renderer/actions/replays';
import { balloonPop } from '../../support/classic-rules';
import { openArcade } from '../../support/headless';

const RUN = playWithBots(balloonPop, newSetup('balloon-pop', 1), toTicks(20));

async function watching() {
  const arcade = await openArcade();
  await watch(arcade.services, recordingOf(RUN), [], [{ name: 'highscores' }]);
  return { ...arcade, replay: arcade.session() };
}

test('a replay plays to where its run ended, shows every input, and counts for nothing', async () => {
  const { replay, pass, saved } = await watching();
  await pass(30);
  expect([replay.motion.value, replay.state]).toEqual(['stopped', RUN.state]);
  expect(replay.shownInputs).toEqual(RUN.log.map(({ input }) => input));
  expect([saved('entries'), saved('runs')]).toEqual([[], []]);
});

test('at 8× it is eight times as fast, and silent', async () => {
  const { replay, pass } = await watching();
  replay.rate.value = 8;
  await pass(1);
  expect([toSeconds(replay.tick.value), replay.isAudible]).toEqual([expect.closeTo(8, 1), false]);
});

test('Play at the end starts it again, and Back leads to where it was opened', async () => {
  const { replay, services } = await watching();
  replay.seek(Infinity);
  replay.togglePause();
  expect([replay.tick.value, replay.motion.value]).toEqual([0, 'running']);
  services.navigation.goBack();
  expect(services.navigation.dialogs.value).toEqual([{ name: 'highscores' }]);
});
