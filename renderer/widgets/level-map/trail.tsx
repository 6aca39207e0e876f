import type { JSX } from 'preact';
import type { Route } from './route';

interface TrailProps {
  route: Route;
  /** How many of its legs are lit. */
  travelled: number;
  /** Whether it leads on to another world. */
  hasExit: boolean;
}

/** The path through a world's stops, stretched over their grid. */
export function Trail({ route, travelled, hasExit }: TrailProps): JSX.Element {
  const legs = hasExit ? route.legs : route.legs.slice(0, -1);
  const whole = legs.join('');
  const lit = legs.slice(0, travelled).join('');
  return (
    <svg
      class="map-trail"
      viewBox={`0 0 ${route.columns} ${route.rows}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class="halo" d={lit} />
      <path class="verge" d={whole} />
      <path class="steps" d={whole} />
      <path class="lit" d={lit} />
      <path class="steps on-lit" d={lit} />
    </svg>
  );
}
