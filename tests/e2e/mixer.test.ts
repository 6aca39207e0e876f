import type { Page } from 'playwright-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { peakOf } from '../../build/sounds/synth/level';
import { SAMPLE_RATE } from '../../build/sounds/synth/signal';
import type { Sound } from '../../renderer/audio';
import { SOUND_NAMES } from '../../renderer/audio/cues';
import { AUDIBLE, record, takePeak, tapAudio, waitForSleep, waitForSound } from '../support/audio-tap';
import { useMixerPage } from '../support/mixer-page/use';
import { effectSamples, pitchOf, rmsOf } from '../support/sound-analysis';

declare const audio: Sound;

const mixer = useMixerPage();
const { setVolumes, setMusic, fetchedMusic } = mixer;
const play = (name: string, cue = {}) => page.evaluate(([name, cue]) => audio.play(name, cue), [name, cue]);
let page: Page;
beforeEach(() => void ({ page } = mixer));

/** Sets full volume and loads the effects, as opening a game does. */
async function prepare() {
  await setVolumes();
  await page.evaluate(() => audio.prepareEffects());
  const loaded = () =>
    page.evaluate('window.Howler?._howls.filter((howl) => howl.state() === "loaded").length');
  await expect.poll(loaded).toBe(SOUND_NAMES.length);
}

/** The `seconds` from the first sample that is heard. */
function fromOnset(samples: Float32Array, seconds: number, sampleRate: number) {
  const onset = samples.findIndex((sample) => Math.abs(sample) > AUDIBLE);
  return samples.subarray(onset, onset + Math.round(seconds * sampleRate));
}

/** How much of the first 20 ms of `note` reaches a speaker, where 1 is all. */
async function shareOfAttack() {
  const { left, sampleRate } = await record(page, 0.6, () => play('note', { step: 2 }));
  const centred = Math.SQRT1_2 * rmsOf(fromOnset(effectSamples('note'), 0.02, SAMPLE_RATE));
  return rmsOf(fromOnset(left, 0.02, sampleRate)) / centred;
}

describe('effects', () => {
  test('nothing is loaded until something is to be heard, and then a sound is', async () => {
    await setVolumes();
    await setMusic(undefined);
    expect(await page.evaluate(() => 'Howler' in window)).toBe(false);
    // A sound that a cold machine takes over a second to start is left out, so this one asks again.
    await expect.poll(() => play('pop').then(() => takePeak(page))).toBeGreaterThan(AUDIBLE);
    expect(mixer.fetched).toContain('pop.wav');
  });

  test('the first attack is whole, and so is the first after the context has slept', async () => {
    await prepare();
    expect(await shareOfAttack()).toBeCloseTo(1, 1);
    await waitForSleep(page);
    expect(await shareOfAttack()).toBeCloseTo(1, 1);
  });

  test.each([
    [-1, 'left', 'right'],
    [1, 'right', 'left'],
  ])('a pan of %i is on the %s, and still faintly on the %s', async (pan, near, far) => {
    await prepare();
    const heard = await record(page, 0.6, () => play('pop', { pan }));
    expect(peakOf(heard[near]) / peakOf(heard[far])).toBeCloseTo(4.2, 0);
  });

  test('a step sets the pitch, and a delay the time', async () => {
    await prepare();
    const { left, sampleRate } = await record(page, 1.8, () =>
      page.evaluate(() => {
        audio.play('note', { step: 6, delay: 0.8 });
        audio.play('note', { step: 0 });
      }),
    );
    const heard = fromOnset(left, 1.3, sampleRate);
    const pitchAt = (seconds: number) =>
      pitchOf(heard.subarray(seconds * sampleRate, (seconds + 0.3) * sampleRate), sampleRate);
    // The search is in tenths of a semitone, and a short window may put a pitch one of those off.
    expect([pitchAt(0), pitchAt(1)]).toEqual([expect.closeTo(-5, 0.5), expect.closeTo(9, 0.5)]);
  });

  test.each([
    ['sixty notes', Array(60).fill('note')],
    ['sixty of every sound', Array(60).fill(SOUND_NAMES).flat()],
  ])('%s at once, over music at full volume, do not clip', async (_, names) => {
    await prepare();
    await setMusic('balloon-pop');
    await waitForSound(page);
    const { left, right } = await record(page, 1, () =>
      page.evaluate((names) => names.forEach((name, step) => audio.play(name, { step, pan: -1 })), names),
    );
    expect(peakOf(left)).toBeGreaterThan(0.45);
    expect(Math.max(peakOf(left), peakOf(right))).toBeLessThan(0.98);
  });

  test('the context sleeps after a chain so long that old notes gave way', async () => {
    await prepare();
    await page.evaluate(() => {
      for (let step = 0; step < 30; step++) audio.play('note', { step, delay: step * 0.03 });
    });
    await waitForSound(page);
    await waitForSleep(page);
    expect(await takePeak(page)).toBeGreaterThan(0.2);
  });
});

describe('volumes', () => {
  test('effects at 50 are 9 dB quieter', async () => {
    await prepare();
    await setVolumes({ effectsVolume: 50 });
    expect(20 * Math.log10(await shareOfAttack())).toBeCloseTo(-9, 0);
  });

  test('mute silences what is playing and what comes after, and the music returns without it', async () => {
    await prepare();
    await setMusic('chain-reaction');
    await play('win');
    await waitForSound(page);
    await setVolumes({ muted: true });
    await record(page, 0.1);
    const { left, right } = await record(page, 0.4, () => play('bomb'));
    expect(Math.max(peakOf(left), peakOf(right))).toBe(0);
    await waitForSleep(page);
    await takePeak(page);
    await setVolumes();
    await waitForSound(page);
  });

  test('music at 0 is never fetched, and effects play all the same', async () => {
    await prepare();
    await setVolumes({ musicVolume: 0 });
    await setMusic('bubble-shooter');
    await play('shot');
    await waitForSound(page);
    await waitForSleep(page);
    expect(fetchedMusic()).toEqual([]);
  });
});

test('a tap that comes after the mixer has started hears it all the same', async () => {
  await page.close();
  page = mixer.page = await mixer.browser.newPage();
  await page.goto(mixer.url);
  await prepare();
  await tapAudio(page);
  expect(await takePeak(page)).toBe(0);
  await play('win');
  await waitForSound(page);
});

describe('where sound is not to be had', () => {
  test('music that a browser holds back starts on the first key press', async () => {
    // Playwright's own evaluate counts as a gesture, so a fresh page is driven over the bare protocol.
    const fresh = await mixer.browser.newPage();
    await tapAudio(fresh);
    await fresh.goto(mixer.url);
    const session = await fresh.context().newCDPSession(fresh);
    const run = async (expression: string) =>
      (await session.send('Runtime.evaluate', { expression })).result.value;
    await run("audio.setMusic('balloon-pop')");
    await expect.poll(() => run('audioTap.context?.state')).toBe('suspended');
    await fresh.keyboard.press('a');
    await expect.poll(() => run('audioTap.peak')).toBeGreaterThan(AUDIBLE);
    await fresh.close();
  });

  test('with no Web Audio, calls do nothing but say so once', async () => {
    const warned = page.waitForEvent('console', (message) => message.type() === 'warning');
    await page.evaluate(() => {
      Object.assign(window, { AudioContext: undefined });
      audio.setMusic('balloon-pop');
      audio.play('pop');
    });
    expect((await warned).text()).toContain('Sound is off');
    await play('win');
  });

  test('a damaged file is named, and the others play', async () => {
    await page.route('**/pop.wav', (route) => route.fulfill({ body: 'not a sound' }));
    const warned = page.waitForEvent('console', (message) =>
      message.text().includes('pop.wav could not be loaded'),
    );
    await play('pop');
    await warned;
    await play('win');
    await waitForSound(page);
  });
});
