import type { Page } from 'playwright-core';
import { press } from '../drive/playing';
import { withApp, type Driven } from '../drive/scratch';
import type { Row } from './statistics';

const EARLY_SWITCHES = 20;
const ALL_SWITCHES = 200;
const GAMES = ['Balloon Pop', 'Chain Reaction', 'Bubble Shooter Journey'];

/** Runs in the page: keeps the number of live WebGL textures and buffers in the title. */
function countTextures(): void {
  const { prototype } = WebGL2RenderingContext;
  let live = 0;
  for (const [name, step] of [
    ['createTexture', 1],
    ['deleteTexture', -1],
    ['createBuffer', 1],
    ['deleteBuffer', -1],
  ] as const) {
    const original: (...args: never[]) => unknown = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: WebGL2RenderingContext, ...args: never[]) {
      document.title = String((live += step));
      return original.apply(this, args);
    });
  }
}

async function switchTo({ electron, page }: Driven, turn: number): Promise<void> {
  await electron.evaluate(({ Menu }) => {
    const secret = Menu.getApplicationMenu()?.getMenuItemById('Jump to Level…');
    if (secret) Reflect.apply(secret.click, secret, []);
  });
  // Counted back from the end, so that both readings are taken in the same game and level.
  const left = (ALL_SWITCHES - turn) % (ALL_SWITCHES - EARLY_SWITCHES);
  await page
    .locator(`[aria-label="${GAMES[left % GAMES.length] ?? ''} level ${(left % 11) + 1}"]`)
    .dispatchEvent('click');
  await page.locator('.stage:not([inert] *) canvas').waitFor();
  await press(page, 'Play');
  await page.mouse.click(250, 250);
}

async function takeStock(page: Page): Promise<{ heap: number; textures: number }> {
  const session = await page.context().newCDPSession(page);
  await press(page, 'Pause');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return { heap: usedSize / 1024 / 1024, textures: Number(await page.title()) };
}

/** The rows of what many switches of game and level leave behind. */
export function leaks(): Promise<Row[]> {
  return withApp({}, async (app) => {
    await app.page.getByRole('heading', { name: 'Popcade' }).waitFor();
    await app.page.evaluate(countTextures);
    let turn = 0;
    while (turn < EARLY_SWITCHES) await switchTo(app, ++turn);
    const early = await takeStock(app.page);
    while (turn < ALL_SWITCHES) await switchTo(app, ++turn);
    const late = await takeStock(app.page);
    const heap = `${(late.heap / early.heap).toFixed(2)} (${late.heap.toFixed(1)} to ${early.heap.toFixed(1)} MB)`;
    return [
      ['Heap after 200 switches, to that after 20', heap, '≤ 1.05', late.heap <= 1.05 * early.heap],
      [
        'Textures and buffers after 200 switches, and after 20',
        `${late.textures} and ${early.textures}`,
        'the same',
        late.textures === early.textures,
      ],
    ];
  });
}
