import type { JSX } from 'preact';
import { inkOf, LINE_WIDTH, type Mark } from '../theme/marks';

/** Marks, for an `<svg>`. */
export function Marks({ of }: { of: readonly Mark[] }): JSX.Element {
  return (
    <g stroke-width={LINE_WIDTH} stroke-linecap="round" stroke-linejoin="round">
      {of.map((mark, index) => (
        <path
          key={index}
          d={mark.path}
          fill={mark.isLine ? 'none' : inkOf(mark)}
          stroke={mark.isLine ? inkOf(mark) : 'none'}
        />
      ))}
    </g>
  );
}
