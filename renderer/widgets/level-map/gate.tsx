import './gate.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { starsMissing, starsToOpen, type StarsByLevel, type World } from '#shared/engine/worlds';
import { Icon } from '../icon';
import { useText } from '../text';

interface GateProps {
  worlds: readonly World[];
  /** The world behind it. */
  world: World;
  stars: StarsByLevel;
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

/** The way into a world. While it is shut, it says how many stars open it, and takes the focus so as to be read. */
export function Gate({ worlds, world, stars }: GateProps): JSX.Element {
  const { t } = useText();
  const signId = useId();
  const needed = starsToOpen(worlds, world);
  const missing = starsMissing(worlds, world, stars);
  const isOpen = missing === 0;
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
        <p>
          <Icon name="lock" />
          <strong>{t({ id: 'map.gate-needs', count: needed, world: { id: world.title } })}</strong>
        </p>
        <span class="map-meter" style={{ '--share': 1 - missing / needed }} />
        <p class="map-stars small">
          <Icon name="star" />
          {t({ id: 'map.gate-missing', count: missing })}
        </p>
      </div>
    </div>
  );
}
