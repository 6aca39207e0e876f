import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_LEVELS, type Level } from '#shared/games/bubble-shooter/levels/level';
import type { Brush } from '../../../theme/paint';
import { Button } from '../../../widgets/button';
import { LazyPicture } from '../../../widgets/lazy-picture';
import { useLook } from '../../../widgets/look';
import { paintThumbnail } from '../art/thumbnail';
import { addLevel, deleteLevel, duplicateLevel, moveLevel } from './changes';
import { useText } from '../../../widgets/text';
import type { Work } from './work';

const THUMBNAIL_SIZE = { width: 400, height: 300 };

function Thumbnail({ level }: { level: Level }): JSX.Element {
  const isBold = useLook().highContrast.value;
  const paint = useCallback(
    (brush: Brush) => paintThumbnail(brush, level, THUMBNAIL_SIZE, isBold),
    [level, isBold],
  );
  return <LazyPicture paint={paint} field={THUMBNAIL_SIZE} />;
}

/** The levels of the set, and the buttons that add, copy, reorder and delete them. */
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
          icon="copy"
          label={t('editor.duplicate')}
          isUnavailable={set.levels.length >= MAX_LEVELS}
          onPress={() => work.edit(duplicateLevel)}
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
        {set.levels.map((level, each) => (
          <li key={each}>
            <button type="button" aria-pressed={each === index} onClick={() => work.showLevel(each)}>
              <Thumbnail level={level} />
              <span>
                {each + 1} <bdi>{level.name || t('editor.unnamed')}</bdi>{' '}
                {level.unread !== undefined && <span class="badge warning">{t('editor.mistake')}</span>}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
