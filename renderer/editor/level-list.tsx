import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_LEVELS } from '#shared/games/bubble-shooter/levels/level';
import { Button } from '../ui/parts/button';
import { addLevel, deleteLevel, moveLevel } from './changes';
import { desk, edit, turnTo } from './work';

/** The levels of the set, and the buttons that add, reorder and delete them. */
export function LevelList(): JSX.Element {
  const { set, index } = desk.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.children[index];
    if (item instanceof HTMLElement)
      list.current?.scrollTo(0, item.offsetTop - list.current.clientHeight / 2);
  }, [index]);
  return (
    <div class="level-list">
      <div class="row">
        <Button
          icon="plus"
          label="Add a level"
          isUnavailable={set.levels.length >= MAX_LEVELS}
          onPress={() => edit(addLevel)}
        />
        <Button
          icon="up"
          label="Move the level up"
          isUnavailable={index === 0}
          onPress={() => edit(moveLevel(-1))}
        />
        <Button
          icon="down"
          label="Move the level down"
          isUnavailable={index === set.levels.length - 1}
          onPress={() => edit(moveLevel(1))}
        />
        <Button icon="bin" label="Delete the level" onPress={() => edit(deleteLevel)} />
      </div>
      <ol ref={list} aria-label="Levels">
        {set.levels.map(({ name }, each) => (
          <li key={each}>
            <button type="button" aria-pressed={each === index} onClick={() => turnTo(each)}>
              {each + 1} <bdi>{name || 'Unnamed'}</bdi>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
