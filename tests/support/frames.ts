import { startRun } from '#shared/engine/run';
import { TICK_SECONDS, toTicks } from '#shared/engine/time';
import { Session } from '../../renderer/play/session';

/** The person acts only at moments that fall between two frames at 30, 60, 144 and 240 frames a second. */
const MOMENTS_PER_SECOND = 6;

/**
 * Plays a real session for some seconds at a frame rate. The person is the mode's bot, who looks at the game six
 * times a second of real time, and whose presses reach the session as a device's do.
 */
export function playAtFrameRate(rules, setup, framesPerSecond: number, seconds: number) {
  let send;
  // A run that is recorded afresh counts its own ticks from 0 again.
  let ticks = 0;
  const counting = { ...rules, step: (...args) => void (ticks++, rules.step(...args)) };
  const session = new Session(startRun(counting, setup), {
    context: { purpose: { kind: 'practice' } },
    start: 'running',
    store: {
      saveGoals: () => undefined,
      saveUnfinished: () => undefined,
      end: () => undefined,
      endReplacedRuns: async () => undefined,
    },
    createControls(sendInput) {
      send = sendInput;
      return { update: () => undefined, release: () => undefined };
    },
    chosenAssists: () => setup.assists,
  });
  const bot = rules.createBot(setup.seed);
  const isRunning = () => session.motion.peek() === 'running';
  let secondsInPlay = 0;

  function frame(length: number) {
    if (!isRunning()) return;
    session.advance(length);
    secondsInPlay += length;
  }

  // Half a tick keeps the moments off the edges of ticks, where rounding would decide.
  frame(TICK_SECONDS / 2);
  for (let moment = 0; moment < seconds * MOMENTS_PER_SECOND; moment++) {
    for (let thought = 0; thought < toTicks(1 / MOMENTS_PER_SECOND); thought++) {
      const input = bot.act(session.state);
      if (input && isRunning()) {
        send(input);
      } else if (input?.type === 'proceed' || input?.type === 'give-up') {
        session.answer(input.type);
        frame(TICK_SECONDS / 2);
      }
    }
    for (let count = 0; count < framesPerSecond / MOMENTS_PER_SECOND; count++) frame(1 / framesPerSecond);
  }
  return { run: session.run, events: session.events, ticks, secondsInPlay };
}
