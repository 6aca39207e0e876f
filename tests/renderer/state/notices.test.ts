import { expect, onTestFinished, test, vi } from 'vitest';
import { gameOf } from '#shared/catalog';
import { showEditor } from '../../../renderer/actions/editor';
import { createNotices } from '../../../renderer/state/notices';
import { replayOf } from '../../support/desktop-steps';
import { openArcade, opening } from '../../support/headless';
import { t } from '../../support/text';

const fileOf = (text: string, name = 'mine') => opening(text, name);
const cause = { id: 'cause.empty' };

test.each(['lobby', 'editor'])(
  'in the %s, a corrected file opens with no trace of its old error',
  async (screen) => {
    const { services, command } = await openArcade();
    if (screen === 'editor') await showEditor(services, gameOf('bubble-shooter'));
    await command(fileOf('0 0 X 1 1 1'));
    await command(fileOf('0 0 1 Y 1 1'));
    expect(services.notices.shown.value).toEqual([expect.stringContaining('"Y" is not a cell')]);
    await command(fileOf('0 0 1 1 1 1'));
    expect(services.notices.shown.value).toEqual([]);
  },
);

test('a file’s warning stands beside the level that it opens, and goes with that screen', async () => {
  const { services, command } = await openArcade();
  await command(fileOf('0 0 - - - -\n - - - - 1'));
  expect(services.notices.shown.value).toEqual([expect.stringContaining('hangs on nothing')]);
  await command({ type: 'lobby' });
  expect(services.notices.shown.value).toEqual([]);
});

test('a report outlasts screens and replays, and goes when the player starts to play', async () => {
  const { services, command, play } = await openArcade();
  await command({ type: 'notice', message: { id: 'page.crashed' } });
  await command(fileOf(replayOf('balloon-pop'), 'run.popcade'));
  await command({ type: 'settings' });
  expect(services.notices.shown.value).toHaveLength(1);
  await play({ game: 'balloon-pop' });
  expect(services.notices.shown.value).toEqual([]);
});

test('news of a topic replaces the old, and no other report is crowded out', () => {
  const { notify, shown } = createNotices(t);
  const reports = ['page.crashed', 'error.see-log', 'renderer.no-webgl', 'gamepad.unplugged'];
  notify({ id: 'storage.unreadable', file: 'runs.json', cause });
  for (const id of [...reports, 'storage.readable-now']) notify({ id });
  expect(shown.value).toEqual([...reports, 'storage.readable-now'].map(t));
});

test('what befell several saved files is told once, with their names', () => {
  const { notify, shown } = createNotices(t);
  for (const file of ['a.json', 'b.json', 'c.json'])
    notify({ id: 'storage.damaged-restored', file, original: 'x', cause });
  notify({ id: 'storage.damaged-new', file: 'd.json', original: 'd.old', cause });
  expect(shown.value).toEqual([
    'Several files could not be read, so their last good copies were restored: a.json, b.json, c.json. The originals are kept beside them.',
    expect.stringMatching(/^d.json could not be read.*d.old/),
  ]);
});

test('an announcement follows the move of the focus that comes with it, and is later taken off the page', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { announce, announcement } = createNotices(t);
  announce('balloon-pop.warning');
  vi.advanceTimersByTime(200);
  expect(announcement.value.text).toBe('');
  vi.advanceTimersByTime(100);
  expect(announcement.value.text).toBe('One red ends the game!');
  vi.advanceTimersByTime(2000);
  expect(announcement.value.text).toBe('');
});
