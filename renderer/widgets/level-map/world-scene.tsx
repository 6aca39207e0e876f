import './world-scene.css';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { isWorldOpen, openLevels, type StarsByLevel, type World } from '#shared/engine/worlds';
import { REACH_PX } from '../../theme/scenery';
import { FittedPicture } from '../fitted-picture';
import { useLook } from '../look';
import { useIsNearView } from '../near-view';
import { useText } from '../text';
import type { MapArt } from './art';
import { legsTravelled } from './progress';
import { planRoute, spotAt } from './route';
import { StarTotal } from './star-total';
import { Stop } from './stop';
import { Trail } from './trail';
import type { MapWords } from './words';

interface WorldSceneProps {
  worlds: readonly World[];
  world: World;
  stars: StarsByLevel;
  art: MapArt;
  words: MapWords;
  suggested: number | undefined;
  /** The most stops in a row. */
  columns: number;
  onPick: (level: number) => void;
}

/** One world: its scenery, its heading, and the path through its stops. */
export function WorldScene({
  worlds,
  world,
  stars,
  art,
  words,
  suggested,
  columns,
  onPick,
}: WorldSceneProps): JSX.Element {
  const { t } = useText();
  const scene = useRef<HTMLElement>(null);
  const isNearView = useIsNearView(scene);
  const headingId = useId();
  const index = worlds.indexOf(world);
  const scenery = useLook().highContrast.value ? undefined : art.places[index]?.paint;
  const route = planRoute(world.levels.length, columns);
  const open = openLevels(worlds, stars);
  return (
    <section ref={scene} class={isWorldOpen(worlds, world, stars) ? 'map-scene' : 'map-scene shut'}>
      <div class="map-scenery">
        {isNearView && scenery && <FittedPicture paint={scenery} field={art.field} reach={REACH_PX} />}
      </div>
      {/* It takes the focus, or keys and gamepads would scroll past it unread. */}
      <div id={headingId} class="map-heading" role="group" aria-labelledby={headingId} tabIndex={0}>
        <div>
          <p class="map-ordinal">{t(words.world(index + 1))}</p>
          <h2>{t(world.title)}</h2>
          <p class="small">{t(world.idea)}</p>
        </div>
        <StarTotal levels={world.levels} stars={stars} />
      </div>
      <div
        class={route.rows === 1 ? 'map-route one-row' : 'map-route'}
        style={{ '--columns': route.columns }}
      >
        <Trail
          route={route}
          travelled={legsTravelled(worlds, world, stars)}
          hasExit={world !== worlds.at(-1)}
        />
        <ol aria-label={t(world.title)}>
          {world.levels.map((level, order) => (
            <Stop
              key={level}
              level={level}
              spot={spotAt(order, route.columns)}
              art={art}
              words={words}
              stars={stars.get(level) ?? 0}
              isLocked={!open.includes(level)}
              isSuggested={level === suggested}
              isNearView={isNearView}
              onPick={onPick}
            />
          ))}
        </ol>
      </div>
    </section>
  );
}
