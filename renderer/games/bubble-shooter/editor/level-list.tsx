import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_LEVELS } from '#shared/games/bubble-shooter/levels/level';
import { Button } from '../../../widgets/button';
import { addLevel, deleteLevel, moveLevel } from './changes';
import { useText } from '../../../widgets/text';
import type { Work } from './work';

/** The levels of the set, and the buttons that add, reorder and delete them. */
export function LevelList({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const { set, index } = work.edited.value;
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
          label={t('editor.add-level')}
          isUnavailable={set.levels.length >= MAX_LEVELS}
          onPress={() => work.edit(addLevel)}
        />
        <Button
          icon="up"
          label={t('editor.move-up')}
          isUnavailable={index === 0}
          onPress={() => work.edit(moveLevel(-1))}
        />
        <Button
          icon="down"
          label={t('editor.move-down')}
          isUnavailable={index === set.levels.length - 1}
          onPress={() => work.edit(moveLevel(1))}
        />
        <Button icon="bin" label={t('editor.delete-level')} onPress={() => work.edit(deleteLevel)} />
      </div>
      <ol ref={list} aria-label={t('editor.levels')}>
        {set.levels.map(({ name }, each) => (
          <li key={each}>
            <button type="button" aria-pressed={each === index} onClick={() => work.showLevel(each)}>
              {each + 1} <bdi>{name || t('editor.unnamed')}</bdi>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
