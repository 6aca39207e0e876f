// What a household does in the arcade. Each step tells the model what it expects.
import { modeOf, newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { chance, pick } from '#shared/engine/random';
import { printExport } from '#shared/saved/export-file';
import { mergeChanges } from '#shared/saved/household';
import { clearHighscores, giveEntry, nameEntry, undoClear } from '../../../renderer/actions/entries';
import { openBackup, openExport } from '../../../renderer/actions/exports';
import { editPlayer, playerNamed, removePlayer, switchPlayer } from '../../../renderer/actions/players';
import { RANKED } from '../../../renderer/actions/launch';
import { DraftStore } from '../../../renderer/state/draft-store';
import { entry, player } from '../entries';
import { acceptImport, confirm } from '../headless';
import { stateOf } from './model';

const NAMES = ['Zoë', 'Tom', '李', 'Player'];

/** Bots' runs that have scored, each at two moments before its end and at its end. */
const RUNS = [1, 2, 3, 4].flatMap((seed) =>
  [newSetup('balloon-pop', seed), newSetup('bubble-shooter', 0, { mode: 'journey', level: seed })].map(
    (setup) =>
      [20, 60, setup.mode === 'journey' ? 1e5 : 700 + seed].map((ticks) =>
        playWithBots(modeOf(setup).rules, setup, ticks),
      ),
  ),
);

function start({ services, model, random, newId }) {
  const key = { id: newId(), player: services.saved.player.peek().id, purpose: RANKED };
  const [early, later, whole] = pick(random, RUNS);
  services.runs.saveUnfinished(key, early);
  services.runs.saveUnfinished(key, later);
  model.keepRun(key.id);
  return { key, whole };
}

function finish({ services, model }, key, run) {
  services.runs.end(key, run);
  model.setResult(key.id, stateOf({ player: key.player, name: services.saved.player.peek().name }));
}

/** Plays a whole game. */
export function play(world) {
  const { key, whole } = start(world);
  finish(world, key, whole);
}

function finishKept(world) {
  const [kept] = world.services.runs.keptRunsOf(pick(world.random, ['balloon-pop', 'bubble-shooter']));
  const isIt = ([{ setup }]) => JSON.stringify(setup) === JSON.stringify(kept?.recording.setup);
  if (kept) finish(world, kept, RUNS.find(isIt)[2]);
}

const lastResult = ({ saved }) => saved.ownEntries.peek().at(-1);

function name({ services, model, random }) {
  const [last, typed] = [lastResult(services), pick(random, NAMES)];
  if (!last) return;
  nameEntry(services, last.id, typed);
  model.setResult(last.id, stateOf({ ...last, name: typed }));
}

function give({ services, model, random }) {
  const [last, to] = [lastResult(services), playerNamed(services, pick(random, NAMES))];
  if (!last || !to) return;
  giveEntry(services, last, to.name);
  model.setResult(last.id, stateOf({ player: to.id, name: to.name }));
}

function rename({ services, model, newId }) {
  const [renamed, typed] = [services.saved.player.peek(), newId()];
  const own = services.saved.rows.entries
    .peek()
    .filter((row) => row.player === renamed.id && row.name === renamed.name);
  editPlayer(services, renamed, { name: typed, face: 'bow' });
  for (const row of own) model.setResult(row.id, stateOf({ ...row, name: typed }));
}

function changePlayer({ services, random }) {
  const next = playerNamed(services, pick(random, NAMES));
  if (next) switchPlayer(services, next.id);
}

function remove({ services }) {
  removePlayer(services, services.saved.player.peek());
  confirm(services);
}

function clear({ services, model, random }) {
  const isHidden = chance(random, 0.6);
  const own = services.saved.rows.entries
    .peek()
    .filter((row) => row.player === services.saved.player.peek().id);
  if (isHidden) {
    clearHighscores(services);
    confirm(services);
  } else undoClear(services);
  for (const row of own)
    if ((row.isHidden ?? false) !== isHidden) model.setResult(row.id, stateOf({ ...row, isHidden }));
}

/** Opens the editor, and changes or discards the work in it. */
export function edit({ services, model, random, newId }) {
  const drafts = new DraftStore(services.saved, {
    player: services.saved.player.peek().id,
    game: 'bubble-shooter',
  });
  let text = drafts.next?.work.text;
  if (drafts.next) drafts.show(drafts.next);
  do {
    model.releaseDraft(text);
    text = chance(random, 0.8) ? newId() : undefined;
    drafts.save(text && { fileName: 'mine', text });
    if (text) model.keepDraft(text);
  } while (chance(random, 0.4));
}

/** Presses Import. What was in sight must stay as it is, and all that the file has must be in sight. */
function accept({ services, model }) {
  const { file } = services.navigation.dialogs.peek().at(-1) ?? {};
  const inSight = new Set(services.saved.entries.peek().map(({ id }) => id));
  const before = services.saved.rows.entries.peek();
  if (!file || acceptImport(services)) return;
  for (const { id } of file.household.entries) {
    const now = services.saved.entries.peek().find((row) => row.id === id);
    if (!now) throw new Error(`The import did not bring ${id}.`);
    if (!inSight.has(id) && !before.includes(now)) model.setResult(id, stateOf(now));
  }
}

function importFile(world) {
  const { services, random, exports, newId } = world;
  const friend = { players: [player('Friend', { id: 'first' })], entries: [entry(9, { id: newId() })] };
  exports.push(printExport(chance(random, 0.3) ? mergeChanges([friend]) : services.saved.household.peek()));
  openExport(services, { name: 'export.json', bytes: Buffer.from(pick(random, exports)) });
  accept(world);
}

async function restoreBackup(world) {
  const days = await world.services.host.listBackups();
  if (days.length === 0) return;
  await openBackup(world.services, pick(world.random, days));
  accept(world);
}

/** The steps that add something new, and so make sense even while the files cannot be read. */
export const ADDING_STEPS = { play, playAgain: play, start, changePlayer };

/** The steps that act on what is on the screen. */
export const CHANGING_STEPS = {
  finishKept,
  name,
  give,
  rename,
  remove,
  clear,
  edit,
  importFile,
  restoreBackup,
};
