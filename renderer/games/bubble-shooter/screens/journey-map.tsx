import './journey-map.css';
import type { JSX } from 'preact';
import { WORLDS, type JourneyLevel } from '#shared/games/bubble-shooter/journey';
import { saved } from '../../../app/saved';
import { accentStyle } from '../../../theme/accent';
import { lighten } from '../../../theme/colour';
import { count } from '../../../ui/format';
import { Icon } from '../../../ui/parts/icon';
import { Stars } from '../../../ui/parts/stars';
import { glowOf } from './scenery';

const LEVELS = WORLDS.flatMap((world) => world.levels);

/** The most stars of each cleared level, with assists or without. */
function starsByLevel(): Map<number, number> {
  const stars = new Map<number, number>();
  for (const { mode, level, stars: earned } of saved.highscores.value.entries) {
    if (mode === 'journey') stars.set(level, Math.max(earned, stars.get(level) ?? 0));
  }
  return stars;
}

/** Journey's worlds, with the stars earned. Each level opens the next. */
export function JourneyMap({ onPick }: { onPick: (level: number) => void }): JSX.Element {
  const stars = starsByLevel();
  const current = Math.min(LEVELS.length, Math.max(0, ...stars.keys()) + 1);
  const total = (levels: readonly JourneyLevel[]): string =>
    `${levels.reduce((sum, { number }) => sum + (stars.get(number) ?? 0), 0)} / ${3 * levels.length}`;

  function stop({ number, name }: JourneyLevel): JSX.Element {
    const earned = stars.get(number) ?? 0;
    const label = `Level ${number}, ${name}, ${number > current ? 'locked' : count(earned, 'star')}`;
    return (
      <li key={number}>
        <button
          type="button"
          aria-label={label}
          title={label}
          disabled={number > current}
          data-main={number === current || undefined}
          onClick={() => onPick(number)}
        >
          {number > current ? <Icon name="lock" /> : number}
        </button>
        <Stars earned={earned} />
      </li>
    );
  }

  return (
    <>
      <p class="muted">
        {count(stars.size, 'level')} cleared · {total(LEVELS)} stars
      </p>
      <div class="worlds" role="region" aria-label="Worlds" tabIndex={0}>
        {WORLDS.map(({ title, idea, levels }, place) => (
          <section key={title} style={accentStyle(lighten(glowOf(place), 0.3))}>
            <div class="row">
              <h2>{title}</h2>
              <p class="muted small">{idea}</p>
              <p class="small">{total(levels)}</p>
            </div>
            <ol>{levels.map(stop)}</ol>
          </section>
        ))}
      </div>
    </>
  );
}
