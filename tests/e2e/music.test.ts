import type { Page } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import { encodeMusic } from '../../build/sounds/encode';
import { peakOf } from '../../build/sounds/synth/level';
import { render } from '../../build/sounds/synth/signal';
import type { Sound } from '../../renderer/audio';
import { CHUNK_SECONDS } from '../../renderer/audio/chunks';
import { MUSIC_NAMES } from '../../renderer/audio/music-names';
import { AUDIBLE, record, takePeak, waitForSleep, waitForSound } from '../support/audio-tap';
import { useMixerPage } from '../support/mixer-page/use';
import { amplitudeAt } from '../support/sound-analysis';

declare const audio: Sound;

const mixer = useMixerPage();
const { setVolumes, setMusic, fetchedMusic } = mixer;
const setTension = (isTense: boolean) => page.evaluate((isTense) => audio.setTension(isTense), isTense);
let page: Page;
beforeEach(() => void ({ page } = mixer));

const [SONG_HZ, TENSE_HZ] = [500, 3000];

/** Serves a steady tone, two chunks long, in place of a music file. Any gap or slip shows in its level. */
async function serveTone(file: string, hz: number) {
  const loop = render(2 * CHUNK_SECONDS, (t) => 0.2 * Math.sin(2 * Math.PI * hz * t));
  const body = await encodeMusic(loop, 5);
  await page.route(`**/${file}`, (route) => route.fulfill({ body }));
}

/** Notes each chunk that is booked from now on, with when it would have begun, and its samples. */
const watchChunks = () =>
  page.evaluate(() => {
    const chunks = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      const chunk = { dueSeconds: when - offset, offset, samples: this.buffer.getChannelData(0) };
      chunks.push(chunk);
      start.call(this, when, offset);
    };
    Object.assign(window, { chunks });
  });
/** The number of those whose memory has not been freed. */
const chunksHeld = () => page.evaluate('chunks.filter(({ samples }) => samples.length > 0).length');

async function levelOf(hz: number) {
  const { left, sampleRate } = await record(page, 0.1);
  return amplitudeAt(left.subarray(-0.1 * sampleRate), hz, sampleRate);
}

test('there is no gap or slip from chunk to chunk, nor at the wrap, and two chunks are held', async () => {
  await serveTone('versus.ogg', SONG_HZ);
  await watchChunks();
  await setVolumes();
  await setMusic('versus');
  await expect.poll(() => levelOf(SONG_HZ)).toBeGreaterThan(0.198);
  const { left, sampleRate } = await record(page, 2 * CHUNK_SECONDS);
  // The tap's blocks are whole windows, so one that a busy page loses makes no dip.
  const levels = Array.from({ length: left.length / 512 }, (_, index) =>
    peakOf(left.subarray(512 * index, 512 * (index + 1))),
  );
  expect(left.length / sampleRate).toBeGreaterThan(2 * CHUNK_SECONDS);
  expect([Math.min(...levels), Math.max(...levels)]).toEqual([
    expect.closeTo(0.2, 1.7),
    expect.closeTo(0.2, 1.7),
  ]);
  expect(await chunksHeld()).toBeLessThanOrEqual(2);
});

test('the tense layer fades in on the beat of the piece, at its volume, and is let go after', async () => {
  await Promise.all([serveTone('versus.ogg', SONG_HZ), serveTone('versus-tense.ogg', TENSE_HZ)]);
  await watchChunks();
  await setVolumes();
  await setMusic('versus');
  await waitForSound(page);
  expect(fetchedMusic()).toEqual(['versus.ogg']);
  await setTension(true);
  await expect.poll(() => levelOf(TENSE_HZ)).toBeGreaterThan(0.19);
  const dues = await page.evaluate<number[]>('chunks.map(({ dueSeconds }) => dueSeconds)');
  const slips = dues.map((due) => (due - dues[0]) / CHUNK_SECONDS).map((n) => Math.abs(n - Math.round(n)));
  expect(Math.max(...slips)).toBeLessThan(1e-9);
  await setVolumes({ musicVolume: 50 });
  await expect.poll(() => levelOf(TENSE_HZ)).toBeCloseTo(0.07, 2);
  await setTension(false);
  await expect.poll(() => levelOf(TENSE_HZ)).toBeLessThan(AUDIBLE);
  await expect.poll(chunksHeld).toBe(2);
  expect(await levelOf(SONG_HZ)).toBeCloseTo(0.07, 2);
});

test('tension that flickers is decoded once, and does not follow into the next piece', async () => {
  await setMusic('versus');
  await waitForSound(page);
  await watchChunks();
  await page.evaluate(() => {
    for (let frame = 0; frame <= 100; frame++) audio.setTension(frame % 2 === 0);
  });
  await expect.poll(chunksHeld).toBeGreaterThanOrEqual(2);
  expect(await chunksHeld()).toBeLessThanOrEqual(4);
  await setMusic('journey-town');
  await expect.poll(fetchedMusic).toContain('journey-town.ogg');
  await record(page, 0.5);
  expect(fetchedMusic()).toEqual(['versus.ogg', 'versus-tense.ogg', 'journey-town.ogg']);
});

test('it lets the context sleep on a pause, and goes on from there', async () => {
  await setMusic('balloon-pop');
  await waitForSound(page);
  await record(page, 0.7);
  await setMusic(undefined);
  await waitForSleep(page);
  await watchChunks();
  await takePeak(page);
  await setMusic('balloon-pop');
  await waitForSound(page);
  expect(await page.evaluate('chunks[0].offset')).toBeGreaterThan(0.5);
  expect(fetchedMusic()).toEqual(['balloon-pop.ogg']);
});

test('only the last piece plays, however fast they change, and none is left after a pause', async () => {
  await watchChunks();
  await page.evaluate((names) => names.forEach((name) => audio.setMusic(name)), MUSIC_NAMES);
  await waitForSound(page);
  await expect.poll(chunksHeld).toBe(2);
  await setMusic(undefined);
  await expect.poll(chunksHeld).toBe(0);
});

test('a damaged music file is named, and another piece plays', async () => {
  await page.route('**/versus.ogg', (route) => route.fulfill({ body: 'not music' }));
  const warned = page.waitForEvent('console', (message) =>
    message.text().includes('versus.ogg could not be'),
  );
  await setMusic('versus');
  await warned;
  await setMusic('lobby');
  await waitForSound(page);
});
