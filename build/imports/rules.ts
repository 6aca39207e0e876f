import type { IForbiddenRuleType } from 'dependency-cruiser';

/** The renderer's folders. Each imports only from itself and from the lines above its own. */
const LAYERS = [
  ['theme', 'host'],
  ['widgets', 'state'],
  ['stage', 'audio', 'input'],
  ['play'],
  ['games'],
  ['actions'],
  ['ui'],
];

const inFolders = (folders: readonly string[]): string => `^renderer/(${folders.join('|')})/`;
const ofPackage = (name: string): string => `(^|/)node_modules/${name}/`;

function forbid(name: string, from: IForbiddenRuleType['from'], to: object): IForbiddenRuleType {
  return { name, severity: 'error', from, to };
}

const layerRules = LAYERS.flatMap((line, index) =>
  line.map((folder) =>
    forbid(
      `${folder}/ imports only from the layers above it`,
      { path: inFolders([folder]) },
      { path: '^renderer/', pathNot: inFolders([...LAYERS.slice(0, index).flat(), folder]) },
    ),
  ),
);

/** Which imports are refused. docs/architecture.md gives the reasons. */
export const RULES: IForbiddenRuleType[] = [
  ...layerRules,
  forbid(
    'every folder of the renderer is a layer',
    {},
    { path: '^renderer/.+/', pathNot: inFolders(LAYERS.flat()) },
  ),
  forbid('no file is in a circle', {}, { circular: true }),
  forbid('every import is found', {}, { couldNotResolve: true }),
  forbid('shared/ knows neither process', { path: '^shared/' }, { path: '^(electron|renderer)/' }),
  forbid(
    'the processes do not import each other',
    { path: '^(electron|renderer)/' },
    { path: '^(electron|renderer)/', pathNot: '^$1/' },
  ),
  forbid(
    'the product does not import its tools',
    { path: '^(shared|electron|renderer)/' },
    { path: '^(build|tests)/' },
  ),
  forbid(
    'no game imports another',
    { path: '^(?:shared|renderer)/games/([^/]+)/' },
    { path: '^(shared|renderer)/games/', pathNot: '^[^/]+/games/$1/' },
  ),
  forbid(
    'only the lists import a game',
    { path: '^(shared|electron|renderer)/', pathNot: '^(shared|renderer)/games/' },
    { path: '^(shared|renderer)/games/[^/]+/' },
  ),
  // A game finds its modes by a pattern, which is no import that could show the circle.
  forbid(
    'nothing in a game imports its index',
    { path: '^renderer/games/[^/]+/' },
    { path: '^renderer/games/[^/]+/index\\.ts$' },
  ),
  forbid(
    'the engine does not know the catalog',
    { path: '^shared/engine/' },
    { path: '^shared/', pathNot: '^shared/(engine|files|text)/' },
  ),
  forbid('Node is for the main process', { path: '^(shared|renderer)/' }, { dependencyTypes: ['core'] }),
  forbid(
    'Electron is for the main process',
    { path: '^(shared|renderer)/' },
    { path: ofPackage('electron(-log)?') },
  ),
  forbid('Preact is for the renderer', { path: '^(shared|electron)/' }, { path: ofPackage('@?preact') }),
  forbid(
    'PixiJS is for its back end',
    { path: '^(shared|electron|renderer)/', pathNot: '^renderer/stage/pixi/' },
    { path: ofPackage('pixi\\.js') },
  ),
  forbid(
    'only main.tsx knows the back ends',
    { path: '^renderer/', pathNot: '^renderer/(stage/pixi/|main\\.tsx$)' },
    { path: '^renderer/stage/pixi/' },
  ),
  forbid(
    'howler is for the output',
    { path: '^(shared|electron|renderer)/', pathNot: '^renderer/audio/output\\.ts$' },
    { path: ofPackage('howler') },
  ),
];
