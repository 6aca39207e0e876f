import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPageLink } from '../../../electron/page/page-link';

const newPage = () => ({ send: vi.fn(), isDestroyed: () => false });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('commands wait in order for a page, and no page gets one twice', () => {
  const [link, first, second] = [createPageLink(), newPage(), newPage()];
  link.send({ type: 'lobby' });
  link.send({ type: 'about' });
  link.connect(first);
  link.disconnect();
  link.notify({ id: 'page.crashed' });
  link.connect(second);
  expect(first.send.mock.calls.map(([, command]) => command.type)).toEqual(['lobby', 'about']);
  expect(second.send.mock.calls).toEqual([['command', { type: 'notice', message: { id: 'page.crashed' } }]]);
});

test('a forced renderer reaches a page before its game, and the page after a crash too', () => {
  const [link, first, second] = [createPageLink(), newPage(), newPage()];
  const heardBy = (page) => page.send.mock.calls.map(([, { type, name }]) => name ?? type);
  link.send({ type: 'lobby' });
  link.sendToEveryPage({ type: 'use-renderer', name: 'webgl' });
  link.connect(first);
  link.sendToEveryPage({ type: 'use-renderer', name: 'canvas' });
  link.disconnect();
  link.connect(second);
  expect([heardBy(first), heardBy(second)]).toEqual([['webgl', 'lobby', 'canvas'], ['canvas']]);
});

test.each([
  ['answers', (link) => link.readyToClose()],
  ['dies', (link) => link.disconnect()],
  ['has hung for five seconds', () => vi.advanceTimersByTime(5000)],
])('closing waits until the page %s', async (_name, happen) => {
  const [link, closed] = [createPageLink(), vi.fn()];
  link.connect(newPage());
  void link.prepareToClose().then(closed);
  await vi.advanceTimersByTimeAsync(100);
  expect(closed).not.toHaveBeenCalled();
  happen(link);
  await vi.advanceTimersByTimeAsync(0);
  expect(closed).toHaveBeenCalled();
});
