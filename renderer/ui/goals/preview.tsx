import type { JSX } from 'preact';
import type { Adornment } from '#shared/saved/rewards';
import { css } from '../../theme/colour';
import { disc } from '../../theme/marks';
import { BARREL, LAUNCHERS, TRAILS, type LauncherLook, type TrailLook } from '../../theme/styles';
import { COLOURS } from '../../theme/tokens';
import { Face } from '../../widgets/face';
import { Marks } from '../../widgets/marks';

const TRAIL_PIECES = [0, 1, 2, 3, 4];

function Launcher({ metal, rim, badge, badgeColour }: LauncherLook): JSX.Element {
  return (
    <svg viewBox="-42 -26 84 84" aria-hidden="true">
      <Marks
        of={[
          { path: BARREL, colour: metal },
          { path: 'M-17-22h34v10h-34z', colour: rim },
          { path: badge, colour: badgeColour },
          { path: disc(0, 32, 25), colour: metal },
          { path: disc(0, 32, 20), colour: rim },
          { path: disc(0, 32, 18), colour: COLOURS.night },
        ]}
      />
    </svg>
  );
}

function Trail({ look }: { look: TrailLook | undefined }): JSX.Element {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      {look &&
        TRAIL_PIECES.map((piece) => {
          const colour = css(look.colours[piece % look.colours.length] ?? COLOURS.white);
          return (
            <path
              key={piece}
              d={look.shape}
              transform={`translate(${36 - 7.5 * piece} ${27 + 8 * piece + 6 * (piece % 2)}) scale(${1.1 - piece / 7})`}
              fill={look.isOutline ? 'none' : colour}
              stroke={look.isOutline ? colour : undefined}
            />
          );
        })}
      <Marks of={[{ path: disc(49, 14, 11), colour: COLOURS.blue }]} />
    </svg>
  );
}

/** A small picture of a face, a launcher, a trail or a sky. */
export function Preview({ of }: { of: Adornment }): JSX.Element {
  switch (of.kind) {
    case 'face':
      return <Face face={of.name} />;
    case 'launcher':
      return <Launcher {...LAUNCHERS[of.name]} />;
    case 'trail':
      return <Trail look={TRAILS[of.name]} />;
    case 'sky':
      return <span class="sky-preview" data-sky={of.name} />;
  }
}
