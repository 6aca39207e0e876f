import './finale-scene.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '#shared/engine/geometry';
import type { Face } from '#shared/saved/players';
import { useServices } from '../../actions/services';
import type { Finale } from '../../play/ending';
import { Face as FacePicture } from '../../widgets/face';
import { Marks } from '../../widgets/marks';
import { Mascot } from '../../widgets/mascot';
import { SceneryPicture } from '../../widgets/scenery-picture';
import { useText } from '../../widgets/text';
import { PODIUM, TROPHY } from './prizes';

/** Who comes to cheer, to the left and to the right of the podium. */
const CROWD: readonly Face[][] = [
  ['cat', 'glasses', 'wink'],
  ['crown', 'bow', 'shades'],
];

const POSTCARD = { width: 132, height: 84 };

function Postcard({ line, scenery, field }: NonNullable<Finale['next']> & { field: Size }): JSX.Element {
  const { t } = useText();
  return (
    <div class="postcard">
      <SceneryPicture {...POSTCARD} scenery={scenery} field={field} />
      <p>{t(line)}</p>
    </div>
  );
}

function Album({ line, scenes, field }: NonNullable<Finale['album']> & { field: Size }): JSX.Element {
  const { t } = useText();
  return (
    <>
      <div class="album">
        {scenes.map((scenery, order) => (
          <span key={order} style={{ '--order': order }}>
            <SceneryPicture {...POSTCARD} scenery={scenery} field={field} />
          </span>
        ))}
      </div>
      <p class="farewell shout" style={{ '--order': scenes.length }}>
        {t(line)}
      </p>
    </>
  );
}

/** Those on one side of the podium, from the nearest. */
function crowdOn(side: number, guests: Finale['guests']): JSX.Element[] {
  if (!guests) return (CROWD[side] ?? []).map((face) => <FacePicture key={face} face={face} />);
  return guests
    .filter((_, order) => order % 2 === side)
    .map((costume) => <Mascot key={costume} mood="cheering" costume={costume} />);
}

/** The scene after a game or a world: the winner lifts a cup, and the mascot's family comes to cheer. */
export function FinaleScene({ finale, field }: { finale: Finale; field: Size }): JSX.Element {
  const { t } = useText();
  const { sound, notices } = useServices();
  useLayoutEffect(() => {
    sound.play('record');
    notices.announce(finale.title);
  }, []);
  return (
    <div class="finale">
      <p class="shout">{t(finale.title)}</p>
      {finale.next && <Postcard {...finale.next} field={field} />}
      {finale.album && <Album {...finale.album} field={field} />}
      {CROWD.map((_, side) => (
        <div key={side} class={side === 0 ? 'crowd left' : 'crowd right'}>
          {crowdOn(side, finale.guests).map((guest, order) => (
            <span key={order} style={{ '--order': 2 * order + side }}>
              {guest}
            </span>
          ))}
        </div>
      ))}
      <div class="winner">
        <svg class="trophy" viewBox="0 0 64 56">
          <Marks of={TROPHY} />
        </svg>
        <Mascot mood="cheering" costume={finale.winner} />
        <svg class="podium" viewBox="0 0 120 30">
          <Marks of={PODIUM} />
        </svg>
      </div>
    </div>
  );
}
