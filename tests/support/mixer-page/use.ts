import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { effectFileOf, SOUND_NAMES } from '../../../renderer/audio/cues';
import { findChromium } from '../../../build/drive/programs';
import type { Sound } from '../../../renderer/audio';
import { tapAudio } from '../audio-tap';
import { serveMixerPage } from './serve';

const EFFECT_FILES = SOUND_NAMES.map(effectFileOf);

declare const audio: Sound;

const FULL = { effectsVolume: 100, musicVolume: 100, muted: false };

interface MixerPage {
  browser?: Browser;
  url?: string;
  page?: Page;
  /** The files that the page has asked for, in order. */
  fetched: string[];
  fetchedMusic: () => string[];
  /** Sets full volume, but for the changes. */
  setVolumes: (changes?: object) => Promise<void>;
  setMusic: (name?: string) => Promise<void>;
}

/** Gives each test of a file a fresh, tapped page of the mixer in Chromium. An uncaught error there fails it. */
export function useMixerPage() {
  const found = findChromium();
  let server: Awaited<ReturnType<typeof serveMixerPage>>;
  let errors: Error[] = [];
  const mixer: MixerPage = {
    fetched: [],
    fetchedMusic: () => mixer.fetched.filter((file) => file.endsWith('.ogg') && !EFFECT_FILES.includes(file)),
    setVolumes: (changes) => mixer.page.evaluate((all) => audio.setVolumes(all), { ...FULL, ...changes }),
    setMusic: (name) => mixer.page.evaluate((name) => audio.setMusic(name), name),
  };

  beforeAll(async () => {
    if ('problem' in found) return;
    server = await serveMixerPage();
    mixer.url = server.url;
    mixer.browser = await chromium.launch({
      executablePath: found.path,
      args: ['--autoplay-policy=document-user-activation-required'],
    });
  });

  afterAll(async () => {
    await mixer.browser?.close();
    await server?.close();
  });

  beforeEach(async ({ skip }) => {
    if ('problem' in found) skip(found.problem);
    const page = (mixer.page = await mixer.browser.newPage());
    [mixer.fetched, errors] = [[], []];
    page.on('request', (request) => mixer.fetched.push(new URL(request.url()).pathname.slice(1)));
    page.on('pageerror', (error) => errors.push(error));
    await tapAudio(page);
    await page.goto(server.url);
  });

  afterEach(async () => {
    await mixer.page?.close();
    expect(errors).toEqual([]);
  });

  return mixer;
}
