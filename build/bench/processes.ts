import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const NANOSECONDS_PER_SECOND = 1e9;

/** Reads a file of Linux's `/proc`. A process or a thread may end at any moment. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function threadsOf(pid: string): string[] {
  return readProc(`${pid}/stat`) === ''
    ? []
    : readdirSync(`/proc/${pid}/task`).map((id) => `${pid}/task/${id}`);
}

function familyOf(pid: string): string[] {
  const children = threadsOf(pid).flatMap((thread) =>
    readProc(`${thread}/children`).split(' ').filter(Boolean),
  );
  return [pid, ...children.flatMap(familyOf)];
}

/** The proportional set size of a process and all its descendants, in megabytes. */
export function memoryOf(root: number): number {
  const kilobytes = familyOf(String(root)).map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(readProc(`${pid}/smaps_rollup`))?.[1] ?? 0),
  );
  return kilobytes.reduce((sum, each) => sum + each, 0) / 1024;
}

/** The percentage of one core that a process and all its descendants use over some seconds. */
export async function cpuOf(root: number, seconds: number): Promise<number> {
  const runTimes = (): Map<string, number> =>
    new Map(
      familyOf(String(root))
        .flatMap(threadsOf)
        .map((thread) => [thread, parseInt(readProc(`${thread}/schedstat`)) || 0]),
    );
  const before = runTimes();
  await sleep(seconds * 1000);
  const spent = [...runTimes()].reduce(
    (sum, [thread, time]) => sum + Math.max(0, time - (before.get(thread) ?? 0)),
    0,
  );
  return (100 * spent) / NANOSECONDS_PER_SECOND / seconds;
}

/**
 * Starts to count the processor time that a virtual machine wanted and its host gave to others. The function that
 * it returns gives that as a percentage of all the time wanted.
 */
export function countStolenTime(): () => number {
  const read = (): { stolen: number; wanted: number } => {
    const [user = 0, nice = 0, system = 0, , , irq = 0, softIrq = 0, stolen = 0] =
      readProc('stat').match(/\d+/g)?.map(Number) ?? [];
    return { stolen, wanted: user + nice + system + irq + softIrq + stolen };
  };
  const before = read();
  return () => {
    const after = read();
    return (100 * (after.stolen - before.stolen)) / (after.wanted - before.wanted);
  };
}
