import { join } from 'node:path';
import { chromium, type BrowserContext, type BrowserContextOptions, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { FIRST_MENU_STATE, itemsOf, menuBar } from '#shared/host/menu';
import { findChromium, ROOT } from '../../build/drive/programs';
import { servePage } from '../../build/launcher/page-server';
import { watchPage, type App, type StartOptions } from './app';
import { contentsOf } from './folders';
import { householdOn, memoryDisk } from './memory-storage';
import { t } from './text';

async function clickPageMenu(page: Page, label: string) {
  const menu = menuBar(FIRST_MENU_STATE).find((each) =>
    itemsOf([each]).some((item) => t(item.label) === label),
  );
  const bar = page.getByRole('navigation', { name: 'Menu bar' });
  await bar.getByRole('button', { name: t(menu.label), exact: true }).click();
  await bar.getByRole('button', { name: label, exact: true }).click();
}

async function openTab(
  context: BrowserContext,
  url: string,
  args: string[],
): Promise<App & { openTab(): Promise<App> }> {
  const page = await context.newPage();
  const errors: string[] = [];
  watchPage(page, errors);
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(`${url}?${args.join('=').replaceAll('=--', '&').replace(/^--/, '')}`);
  return {
    page,
    errors,
    menu: (label) => clickPageMenu(page, label),
    saved: (file) =>
      page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined, file),
    household: async () =>
      householdOn(memoryDisk(new Map(await page.evaluate(() => Object.entries(localStorage))))),
    openTab: () => openTab(context, url, []),
    async restart(newArgs = []) {
      await page.goto('about:blank');
      await page.close();
      return openTab(context, url, newArgs);
    },
  };
}

/** Serves the built renderer as the launcher does, and opens it in Chromium. Both are ended with the test. */
export async function startInBrowser(options: StartOptions & { context?: BrowserContextOptions } = {}) {
  const found = findChromium();
  if ('problem' in found) throw new Error(found.problem);
  const { server, url } = await servePage(join(ROOT, 'out/renderer'), 0);
  const browser = await chromium.launch({ executablePath: found.path });
  onTestFinished(async () => {
    await browser.close();
    server.close();
  });
  const localStorage = Object.entries(options.saved ?? {}).map(([name, file]) => ({
    name,
    value: String(contentsOf(file)),
  }));
  const context = await browser.newContext({
    viewport: { width: 800, height: 630 },
    locale: 'en-US',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options.context,
  });
  return openTab(context, url, options.args ?? []);
}
