import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAMES, type Game } from '#shared/catalog';
import type { PlainMessageId } from '#shared/text/messages';
import { loadGame } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import type { Device } from '../../input/devices';
import { presentationOf, type GamePresentation } from '../../play/presentation';
import { Choice } from '../../widgets/choice';
import { RichText, useText } from '../../widgets/text';
import { HintItems } from '../parts/hints';
import { GameChoice } from './game-choice';
import { Panel } from './panel';

const DEVICES: [Device, PlainMessageId][] = [
  ['pointer', 'device.mouse'],
  ['touch', 'device.touch'],
  ['keyboard', 'device.keyboard'],
  ['gamepad', 'device.gamepad'],
];

function RulesAndControls({ game }: { game: Game }): JSX.Element | null {
  const { t } = useText();
  const [loaded, setLoaded] = useState<GamePresentation | undefined>(undefined);
  useEffect(() => void loadGame(game).then(setLoaded), []);
  const [chosen, setChosen] = useState(useServices().navigation.mode.peek());
  if (!loaded) return null;
  const modes = game.modes.filter((each, index) => index === 0 || presentationOf(loaded, each).tips);
  const mode = modes.find((each) => each === chosen) ?? game.modes[0];
  const presentation = presentationOf(loaded, mode);
  return (
    <>
      {modes.length > 1 && (
        <div class="row centred small">
          <Choice
            label={t('choice.mode')}
            options={modes.map((each) => [each, t(each.title)])}
            value={mode}
            onChange={setChosen}
          />
        </div>
      )}
      <div class="columns">
        <presentation.Lesson />
        <ul class="stack">
          {(presentation.tips ?? loaded.tips).map((tip) => (
            <li key={tip}>{t(tip)}</li>
          ))}
        </ul>
      </div>
      <table class="controls" aria-label={t('hint.controls')}>
        <tbody>
          {DEVICES.map(([device, name]) => (
            <tr key={device}>
              <th scope="row">{t(name)}</th>
              <td>
                <ul class="row hints">
                  <HintItems hints={presentation.hints} device={device} />
                </ul>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        <RichText message={{ id: 'how-to-play.note' }} />
      </p>
    </>
  );
}

/** Each game's rules in short, and its controls on every device. */
export function HowToPlay(): JSX.Element {
  const [game, setGame] = useState(useServices().navigation.game.peek() ?? GAMES[0]);
  return (
    <Panel
      heading="how-to-play.title"
      size="large"
      game={game.id}
      top={<GameChoice game={game} onChange={setGame} />}
    >
      <RulesAndControls key={game} game={game} />
    </Panel>
  );
}
