// One random history of a household, its machine and whatever else touches its files.
import { vi } from 'vitest';
import { chance, pick, seedRandom, uniform } from '#shared/engine/random';
import { HOUSEHOLD_FILES } from '#shared/saved/files';
import { boot, NO_FAULTS, settle } from './machine';
import { Model } from './model';
import { ADDING_STEPS, CHANGING_STEPS, edit, play } from './steps';

const STEPS = 40;
const HOUR_MS = 3_600_000;

/** What an editor, a sync tool or a bad disk does to one file. */
const DAMAGE = {
  deleted: () => undefined,
  emptied: () => '',
  'cut short': (text) => text.slice(0, text.length / 2),
  misspelt: (text) => text.replace(/"(player|work|replay|isHidden|value|name)"/, '"$1x"'),
  'given a bad byte': (text) => text.replace(/ë|"id":"/, '$&\ufffd'),
  'made newer': () => '{ "version": 3 }',
};

function replaceFiles(folder, files) {
  folder.clear();
  for (const [name, text] of files) folder.set(name, text);
}

/** Lives through the history of this seed, and throws if anything that was acknowledged is lost or doubled. */
async function liveHistory(seed: number) {
  const random = seedRandom(seed);
  const [folder, model, log, snapshots] = [new Map(), new Model(), [], [new Map()]];
  let count = 0;
  vi.setSystemTime(Date.UTC(2026, 0, 1));
  let life = await boot(folder, random);
  const shared = { model, random, exports: [], newId: () => `id-${++count}` };
  /** Whether this life has read all of its files at some time. */
  let knowsAll = true;

  async function heal() {
    life.faults = { ...NO_FAULTS };
    if (life.isDead) await restart();
    const isSaved = await life.store.sync();
    await settle();
    if (!isSaved) throw new Error('A disk that works has refused.');
    knowsAll = true;
    model.check(life.services);
    model.acknowledge();
  }

  async function restart(faults = NO_FAULTS) {
    life.isDead = true;
    model.die();
    life = await boot(folder, random, faults);
    knowsAll = faults.reads === 0;
  }

  /** Something overwrites or deletes files while the arcade is open, and it gets the time to notice. */
  async function changeWhileOpen(change) {
    await heal();
    await change();
    await heal();
  }

  function damageOneCopy() {
    const { stem } = pick(random, HOUSEHOLD_FILES);
    const copies = [`${stem}.json`, `${stem}.backup.json`];
    const [file, kind] = [pick(random, copies), pick(random, Object.keys(DAMAGE))];
    if (!folder.has(file) || folder.get(copies[0]) !== folder.get(copies[1])) return;
    log.push(`${file} ${kind}`);
    const text = DAMAGE[kind](folder.get(file));
    if (text === undefined) folder.delete(file);
    else folder.set(file, text);
  }

  async function syncFromElsewhere() {
    const copy = new Map(pick(random, snapshots));
    const other = await boot(copy, random);
    play({ ...shared, services: other.services });
    edit({ ...shared, services: other.services });
    await (chance(random, 0.5) ? other.store.close() : other.store.sync());
    for (const [name, text] of copy) folder.set(name, text);
  }

  const events = {
    heal,
    wait: () => life.wait(),
    waitAgain: () => life.wait(),
    quit: async () => {
      if ((await life.store.close()) && !life.isDead) model.acknowledge();
      await restart();
    },
    kill: () => restart(),
    killSoon: () => (life.faults.callsToLive = Math.floor(uniform(random, 0, 12))),
    startLocked: () => restart({ ...NO_FAULTS, reads: pick(random, [0.5, 1]) }),
    failReads: () => (life.faults.reads = pick(random, [0.1, 1])),
    failWrites: () => (life.faults.writes = pick(random, [0.3, 1])),
    damageOneCopy,
    damageAndRestart: () => (
      damageOneCopy(),
      restart({ ...NO_FAULTS, callsToLive: Math.floor(uniform(random, 0, 20)) })
    ),
    copyFolder: () => snapshots.push(new Map(folder)),
    restoreFolder: () => changeWhileOpen(() => replaceFiles(folder, pick(random, snapshots))),
    deleteOneFile: () => changeWhileOpen(() => folder.delete(pick(random, ['', ...folder.keys()]))),
    syncFromElsewhere: () => changeWhileOpen(syncFromElsewhere),
  };

  async function act() {
    const steps = knowsAll ? { ...ADDING_STEPS, ...CHANGING_STEPS } : ADDING_STEPS;
    const name = pick(random, Object.keys(steps));
    log.push(name);
    const { saves } = life.services.host;
    saves.length = 0;
    await steps[name]({ ...shared, services: life.services });
    if ((await Promise.all(saves)).at(-1) && !life.isDead) model.acknowledge();
  }

  try {
    for (let step = 0; step < STEPS; step++) {
      vi.setSystemTime(Date.now() + uniform(random, 0.1, 8) * HOUR_MS);
      const event = pick(random, Object.keys(events));
      if (chance(random, 0.55)) await act();
      else await (log.push(event), events[event]());
      await settle();
      if (life.isDead) await restart();
      if (knowsAll) model.check(life.services);
    }
    await restart();
    model.check(life.services);
  } catch (error) {
    throw new Error(`History ${seed}: ${log.join(', ')}`, { cause: error });
  }
}

/** Lives through the histories of the seeds from `first` up to `end`. */
export async function liveHistories(first: number, end: number) {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout'] });
  try {
    for (let seed = first; seed < end; seed++) {
      await liveHistory(seed);
      vi.clearAllTimers();
    }
  } finally {
    vi.useRealTimers();
  }
}
