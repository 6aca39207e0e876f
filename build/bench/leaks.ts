import type { Page } from 'playwright-core';
import * as v from 'valibot';
import { MEGABYTE } from '#shared/files/size-limit';
import { SECRET_ITEM } from '#shared/host/menu';
import type { RendererName } from '#shared/host/renderers';
import { button, press } from '../drive/playing';
import { withApp, type Driven } from '../drive/scratch';
import type { Row } from './statistics';

const EARLY_SWITCHES = 20;
const ALL_SWITCHES = 200;
const GAMES = ['Balloon Pop Classic', 'Chain Reaction Classic', 'Bubble Shooter Journey'];

/** Runs in the page: keeps the number of live bitmaps, WebGL textures and WebGL buffers in the title. */
function countTextures(): void {
  let live = 0;
  for (const [{ prototype }, name, step] of [
    [OffscreenCanvas, 'transferToImageBitmap', 1],
    [ImageBitmap, 'close', -1],
    [WebGL2RenderingContext, 'createTexture', 1],
    [WebGL2RenderingContext, 'deleteTexture', -1],
    [WebGL2RenderingContext, 'createBuffer', 1],
    [WebGL2RenderingContext, 'deleteBuffer', -1],
  ] as const) {
    const original: unknown = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]): unknown {
      document.title = String((live += step));
      const result: unknown = original instanceof Function && Reflect.apply(original, this, args);
      return result;
    });
  }
}

async function switchTo({ electron, page }: Driven, turn: number): Promise<void> {
  await electron.evaluate(({ Menu }, id) => {
    const secret = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (secret) Reflect.apply(secret.click, secret, []);
  }, SECRET_ITEM);
  // Counted back from the end, so that both readings are taken in the same game and level.
  const left = (ALL_SWITCHES - turn) % (ALL_SWITCHES - EARLY_SWITCHES);
  await page
    .locator(`[aria-label="${GAMES[left % GAMES.length] ?? ''} level ${(left % 11) + 1}"]`)
    .dispatchEvent('click');
  await page.locator('.stage:not([inert] *) .field canvas').waitFor();
  // So soon after the last level's click, one on Play would be stray, and one in the same place a double click.
  await button(page, 'Play').press('Enter');
  await button(page, 'Pause').waitFor();
  await page.mouse.click(240 + 20 * (turn % 2), 250);
}

const snapshotSchema = v.object({
  snapshot: v.object({
    meta: v.object({ node_fields: v.array(v.string()), node_types: v.looseTuple([v.array(v.string())]) }),
  }),
  nodes: v.array(v.number()),
});

/** The bytes of a heap snapshot that are the engine's compiled code. */
function codeBytes(text: string): number {
  const { snapshot, nodes } = v.parse(snapshotSchema, JSON.parse(text));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node] === types[0].indexOf('code')) bytes += nodes[node + fields.indexOf('self_size')] ?? 0;
  }
  return bytes;
}

async function takeStock(page: Page): Promise<{ heap: number; data: number; textures: number }> {
  const session = await page.context().newCDPSession(page);
  let snapshot = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (snapshot += chunk));
  await press(page, 'Pause');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  return { heap: usedSize, data: usedSize - codeBytes(snapshot), textures: Number(await page.title()) };
}

function growth(measure: string, early: number, late: number): Row {
  const result = `${(late / early).toFixed(2)} (${(late / MEGABYTE).toFixed(1)} to ${(early / MEGABYTE).toFixed(1)} MB)`;
  return [measure, result, '≤ 1.05', late <= 1.05 * early];
}

function leaksWith(renderer: RendererName): Promise<Row[]> {
  return withApp({ args: ['--renderer', renderer] }, async (app) => {
    await app.page.getByRole('heading', { name: 'Popcade' }).waitFor();
    await app.page.evaluate(countTextures);
    let turn = 0;
    while (turn < EARLY_SWITCHES) await switchTo(app, ++turn);
    const early = await takeStock(app.page);
    while (turn < ALL_SWITCHES) await switchTo(app, ++turn);
    const late = await takeStock(app.page);
    return [
      growth(`On ${renderer}: heap after 200 switches, to that after 20`, early.heap, late.heap),
      growth('The same without compiled code', early.data, late.data),
      [
        'Bitmaps, textures and buffers, then and before',
        `${late.textures} and ${early.textures}`,
        'no more',
        late.textures <= early.textures,
      ],
    ];
  });
}

/** The rows of what many switches of game and level leave behind. */
export async function leaks(): Promise<Row[]> {
  return [...(await leaksWith('canvas')), ...(await leaksWith('webgl'))];
}
