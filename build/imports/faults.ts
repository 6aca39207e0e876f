import { dirname } from 'node:path/posix';
import { cruise, type IModule } from 'dependency-cruiser';
import { RULES } from './rules';

/** One line for each circle among folders. A folder is its own files, without those of its subfolders. */
function folderCircles(modules: readonly IModule[]): string[] {
  const imported = new Map<string, Set<string>>();
  for (const { source, dependencies } of modules) {
    const folders = imported.get(dirname(source)) ?? new Set();
    imported.set(dirname(source), folders);
    for (const { resolved } of dependencies) folders.add(dirname(resolved));
    folders.delete(dirname(source));
  }
  const visited = new Set<string>();
  function visit(folder: string, trail: readonly string[]): string[] {
    if (trail.includes(folder)) return [[...trail.slice(trail.indexOf(folder)), folder].join(' → ')];
    if (visited.has(folder)) return [];
    visited.add(folder);
    return [...(imported.get(folder) ?? [])].flatMap((next) => visit(next, [...trail, folder]));
  }
  return [...imported.keys()]
    .flatMap((folder) => visit(folder, []))
    .map((circle) => `no folder is in a circle: ${circle}`);
}

/** One line for each import in these folders of a project that breaks a rule, whatever its form. */
export async function importFaults(root: string, folders: string[]): Promise<string[]> {
  const { output } = await cruise(
    folders,
    {
      baseDir: root,
      validate: true,
      ruleSet: { forbidden: RULES },
      tsPreCompilationDeps: true,
      doNotFollow: { path: 'node_modules' },
    },
    { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default', 'types'] },
  );
  if (typeof output === 'string') throw new Error(output);
  const broken = output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`);
  return [...broken, ...folderCircles(output.modules)];
}
