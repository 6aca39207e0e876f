import './gate.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import {
  isWorldOpen,
  levelsBefore,
  starsMissing,
  starsToOpen,
  type StarsByLevel,
  type World,
} from '#shared/engine/worlds';
import { Icon } from '../icon';
import { useText } from '../text';
import type { MapWords } from './words';

interface GateProps {
  worlds: readonly World[];
  /** The world behind it. */
  world: World;
  stars: StarsByLevel;
  words: MapWords;
}

/** One half of the gate, on a grid of 120 by 80. */
function GateHalf({ isOpen, isRight }: { isOpen: boolean; isRight: boolean }): JSX.Element {
  return (
    <g transform={isRight ? 'matrix(-1 0 0 1 120 0)' : undefined}>
      <path
        class="bars"
        d={
          isOpen
            ? 'M22 34 38 14v54L22 74M30 24v47M22 54l16-8'
            : 'M22 34Q40 10 60 10v64H22M31 24v50M41 15v59M51 11v63M22 44h38'
        }
      />
      <path class="post" d="M6 80V28h16v52zM3 28v-7h22v7z" />
      <circle class="lamp" cx="14" cy="12" r="7" />
    </g>
  );
}

/** What a sign says: the level to clear, or else the stars to earn and how near they are. */
function Requirement({ worlds, world, stars, words }: GateProps): JSX.Element {
  const { t } = useText();
  const title = { id: world.title };
  const level = world.isInOrder ? levelsBefore(worlds, world).at(-1) : undefined;
  if (level !== undefined)
    return (
      <p>
        <Icon name="lock" />
        <strong>{t(words.clearToReach(level, title))}</strong>
      </p>
    );
  const needed = starsToOpen(worlds, world);
  const missing = starsMissing(worlds, world, stars);
  return (
    <>
      <p>
        <Icon name="lock" />
        <strong>{t({ id: 'map.gate-needs', count: needed, world: title })}</strong>
      </p>
      <span class="map-meter" style={{ '--share': 1 - missing / needed }} />
      <p class="map-stars small">
        <Icon name="star" />
        {t({ id: 'map.gate-missing', count: missing })}
      </p>
    </>
  );
}

/** The way into a world. While it is shut, it says what opens it, and takes the focus so as to be read. */
export function Gate(props: GateProps): JSX.Element {
  const signId = useId();
  const isOpen = isWorldOpen(props.worlds, props.world, props.stars);
  const picture = (
    <svg class="map-doors" viewBox="0 0 120 80" aria-hidden="true">
      <GateHalf isOpen={isOpen} isRight={false} />
      <GateHalf isOpen={isOpen} isRight />
    </svg>
  );
  if (isOpen) return <div class="map-gate open">{picture}</div>;
  return (
    <div class="map-gate" role="group" aria-labelledby={signId} tabIndex={0}>
      {picture}
      <div id={signId} class="map-sign">
        <Requirement {...props} />
      </div>
    </div>
  );
}
