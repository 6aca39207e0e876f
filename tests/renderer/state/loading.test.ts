import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Loading } from '../../../renderer/state/loading';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const workOf = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

test('a short wait never shows, and a long one does by half a second, with how far it is', async () => {
  const loading = new Loading();
  const seen = [];
  loading.progress.subscribe((progress) => seen.push(progress));
  void loading.track(workOf(300));
  loading.report(0.1);
  await vi.advanceTimersByTimeAsync(1000);
  void loading.track(workOf(2000));
  await vi.advanceTimersByTimeAsync(500);
  loading.report(0.5);
  await vi.advanceTimersByTimeAsync(1500);
  expect(seen).toEqual([undefined, {}, { share: 0.5 }, undefined]);
});

test('a large file’s wait shows before it is read, and goes when that fails', async () => {
  const loading = new Loading();
  const reading = loading.trackFile(5e6, () => {
    throw new Error(loading.progress.value ? 'shown' : 'hidden');
  });
  await Promise.all([expect(reading).rejects.toThrow('shown'), vi.advanceTimersByTimeAsync(100)]);
  expect(loading.progress.value).toBeUndefined();
});
