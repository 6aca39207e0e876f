import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAMES, type Game } from '#shared/catalog';
import { currentGame } from '../../app/screens';
import { loadPresentation } from '../../games';
import type { Presentation } from '../../games/presentation';
import { controlHints, type Device } from '../../input/hints';
import { GameChoice } from './game-choice';
import { Panel } from './panel';

const DEVICES: [Device, string][] = [
  ['pointer', 'Mouse'],
  ['touch', 'Touch'],
  ['keyboard', 'Keyboard'],
  ['gamepad', 'Gamepad'],
];

function Rules({ game }: { game: Game }): JSX.Element | null {
  const [presentation, setPresentation] = useState<Presentation | undefined>(undefined);
  useEffect(() => void loadPresentation(game.id).then(setPresentation), []);
  if (!presentation) return null;
  return (
    <div class="columns">
      <presentation.Lesson mode={game.modes[0].id} />
      <ul class="stack">
        {presentation.tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </div>
  );
}

/** Each game's rules in short, and its controls on every device. */
export function HowToPlay(): JSX.Element {
  const [game, setGame] = useState<Game>(currentGame.peek() ?? GAMES[0]);
  return (
    <Panel
      heading="How to Play"
      size="large"
      game={game.id}
      top={<GameChoice game={game} onChange={setGame} />}
    >
      <Rules key={game} game={game} />
      <table class="controls" aria-label="Controls">
        <tbody>
          {DEVICES.map(([device, name]) => (
            <tr key={device}>
              <th scope="row">{name}</th>
              <td>
                <div class="row hints">
                  {controlHints(game.hasLauncher, device).map(([how, what]) => (
                    <span key={what}>
                      <kbd>{how}</kbd> {what}
                    </span>
                  ))}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        <kbd>Esc</kbd> pauses. Any one device is enough. Settings has a slower pace, no shot timer, a full aim
        guide, larger text, high contrast, reduced motion, and other keys and buttons.
      </p>
    </Panel>
  );
}
