import './face.css';
import type { JSX } from 'preact';
import type { Face as FaceName } from '#shared/saved/players';
import { balloonBody } from '../theme/balloon';
import { FACES } from '../theme/faces';
import { Marks } from './marks';

/** A player's face, as large as its text. It is decoration: a name stands beside it. */
export function Face({ face }: { face: FaceName }): JSX.Element {
  const { costume, expression } = FACES[face];
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true">
      <Marks of={[...balloonBody(costume.skin), ...costume.marks, ...expression]} />
    </svg>
  );
}
