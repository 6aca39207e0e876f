import type { JSX } from 'preact';
import { openLevels } from '#shared/engine/worlds';
import { WORLDS } from '#shared/games/chain-reaction/modes/puzzles/levels';
import type { LevelMapProps } from '../../../../play/presentation';
import { Button } from '../../../../widgets/button';

/** The map of Puzzles' five worlds. */
export function LevelMap({ stars, onPick }: LevelMapProps): JSX.Element {
  return (
    <div class="row">
      {openLevels(WORLDS, stars).map((level) => (
        <Button key={level} onPress={() => onPick(level)}>
          {level}
        </Button>
      ))}
    </div>
  );
}
