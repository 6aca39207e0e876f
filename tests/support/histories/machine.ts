// A machine on which the arcade can be killed in any call to the disk, and whose disk can refuse.
import { chance, uniform, type Random } from '#shared/engine/random';
import { MessageError } from '#shared/text/errors';
import { startServices } from '../headless';
import { backendOn, memoryDisk, type Folder } from '../memory-storage';

const READS = ['stamp', 'read', 'list'];

/** What goes wrong: the share of reads and of writes that fail, and how many calls the arcade has left to live. */
export interface Faults {
  reads: number;
  writes: number;
  callsToLive: number;
}

export const NO_FAULTS: Faults = { reads: 0, writes: 0, callsToLive: Infinity };

/** Lets every promise that waits for no timer settle. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Starts the arcade on a folder. Its `faults` can be changed while it runs. */
export async function boot(folder: Folder, random: Random, faults = NO_FAULTS) {
  const real = memoryDisk(folder);
  const life = { faults: { ...faults }, isDead: false, isStarting: true, timers: [] };

  async function call(name: string, file?: string, text?: string) {
    const isRead = READS.includes(name);
    if (life.isDead) throw new MessageError({ id: 'cause.busy' });
    life.isDead = !isRead && life.faults.callsToLive-- <= 0;
    if (!life.isDead && !chance(random, isRead ? life.faults.reads : life.faults.writes))
      return real[name](file, text);
    // A call that fails may have done all of its work, or none; an append, any part of it.
    if (name === 'append') await real.append(file, text.slice(0, uniform(random, 0, 1.3) * text.length));
    else if (!isRead && chance(random, 0.3)) await real[name](file, text);
    throw new MessageError({ id: isRead ? 'cause.busy' : 'cause.disk-full' });
  }

  const disk = Object.fromEntries(Object.keys(real).map((name) => [name, (...args) => call(name, ...args)]));
  const after = (_delayMs, task) => (life.isStarting && _delayMs < 300 ? task() : life.timers.push(task));
  const { services, store } = await startServices(backendOn(disk, { after }));
  life.isStarting = false;
  await settle();
  return Object.assign(life, {
    services,
    store,
    /** Lets time pass, so that retries and rewrites happen. */
    async wait() {
      for (const task of life.timers.splice(0)) task();
      await settle();
    },
  });
}
