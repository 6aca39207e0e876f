import fc from 'fast-check';
import { expect } from 'vitest';
import { secondBotOf } from '#shared/engine/bot-run';
import type { Input } from '#shared/engine/input';
import { Playback } from '#shared/engine/playback';
import { recordingOf, startRun, stepRun, type Run } from '#shared/engine/run';
import { parseSaved, printSaved } from '#shared/saved/format';
import { HOUSEHOLD_FILES } from '#shared/saved/files';
import { anyAssists, anyLog, anySeed, byTick, type ModeCase } from './runs';

/** Plays on against a live opponent, if the mode has one, until a tick or the game's end. */
function playOn(run: Run, until: number, personsInputs: (run: Run) => Input[]) {
  const opponent = secondBotOf(run);
  while (run.tick < until && run.rules.phase(run.state) !== 'over') {
    const move = opponent?.act(run.state);
    stepRun(run, [...personsInputs(run), ...(move ? [move] : [])], []);
  }
  return run;
}

/** The run as it comes back from the text of `runs.json`. */
function saveAndResume(run: Run) {
  const runsFormat = HOUSEHOLD_FILES.find(({ stem }) => stem === 'runs');
  const kept = {
    id: 'a',
    player: 'first',
    purpose: { kind: 'ranked' },
    changed: 0,
    recording: recordingOf(run),
  };
  const runs = { runs: [kept], endedRuns: [] };
  const parsed = parseSaved(runsFormat, printSaved(runsFormat, runs));
  expect(parsed).toMatchObject({ status: 'ok', skipped: 0 });
  const playback = new Playback(run.rules, parsed.data.runs[0].recording);
  playback.seek(Infinity);
  return playback.toRun();
}

/** That a run of up to so many ticks, cut anywhere, saved and resumed, ends as the unbroken run does. */
export function resumingChangesNothing(modeCase: ModeCase, ticks: number) {
  const { game, rules, mode, setupOf } = modeCase;
  const choices = fc.record({ level: fc.integer({ min: 1, max: mode.levels }), assists: anyAssists(game) });
  const cutShare = fc.noBias(fc.nat(10_000)).map((parts) => parts / 10_000);
  return fc.property(
    anySeed,
    choices,
    anyLog(modeCase, ticks, 20),
    cutShare,
    (seed, choices, slips, share) => {
      const setup = setupOf(seed, choices);
      // The person is the game's bot, with stray inputs thrown in: any but those of an opponent's launcher.
      const bot = rules.createBot(seed);
      const hasOpponent = rules.createSecondBot?.(setup) !== undefined;
      const slipsAt = byTick(slips.filter(({ input }) => !(hasOpponent && input.player === 1)));
      const script: Input[][] = [];
      const unbroken = playOn(startRun(rules, setup), ticks, ({ state, tick }) => {
        script[tick] = [bot.act(state), ...slipsAt(tick)].filter((input) => input !== undefined);
        return script[tick];
      });

      const follow = ({ tick }: Run) => script[tick];
      const left = playOn(startRun(rules, setup), Math.round(share * unbroken.tick), follow);
      const resumed = saveAndResume(left);
      expect([resumed.tick, resumed.state]).toEqual([left.tick, left.state]);
      playOn(resumed, unbroken.tick, follow);
      expect(resumed.state).toEqual(unbroken.state);
      expect(recordingOf(resumed)).toEqual(recordingOf(unbroken));
    },
  );
}
