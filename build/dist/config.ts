import type { Configuration } from 'electron-builder';
import { GAMES } from '#shared/catalog';
import { createTranslator } from '#shared/text/translator';

/** Where the `.deb` puts the app. */
export const INSTALL_FOLDER = '/opt/Popcade';

/** Debian wants an address; this one is reserved, and reaches nobody. */
export const MAINTAINER = 'The Popcade authors <popcade@example.invalid>';

/** What a double click opens in the app. */
export const REPLAY_TYPE = {
  ext: 'popcade',
  name: 'Popcade replay',
  description: 'Popcade replay',
  mimeType: 'application/x-popcade-replay',
  role: 'Viewer',
};

/** The desktop entry's keys, beyond those that every app has. */
export const DESKTOP_ENTRY = {
  Keywords: 'arcade;balloon;bubble;chain;',
  Actions: GAMES.map((game) => `${game.id};`).join(''),
};

/** The desktop entry's action for each game. */
export const DESKTOP_ACTIONS = Object.fromEntries(
  GAMES.map((game) => [
    game.id,
    { Name: createTranslator().t(game.title), Exec: `popcade --game ${game.id}` },
  ]),
);

/** The libraries that Electron links against and that a desktop may lack. */
export const DEBIAN_DEPENDS = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2t64 | libasound2', 'xdg-utils'];

/** Nothing but the packed app can be run with this binary. */
const FUSES: Configuration['electronFuses'] = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  grantFileProtocolExtraPrivileges: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true,
};

/** What electron-builder makes on each system. */
export const CONFIG: Configuration = {
  appId: 'games.popcade.Popcade',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { buildResources: 'assets/icons' },
  files: ['out/**', '!out/main/launcher.cjs', '!out/main/chunks/open-*'],
  extraResources: ['LICENSE'],
  // The builder makes no .deb without a home page.
  extraMetadata: { homepage: `file://${INSTALL_FOLDER}/` },
  npmRebuild: false,
  publish: null,
  electronLanguages: ['en-US', 'en'],
  electronFuses: FUSES,
  fileAssociations: REPLAY_TYPE,
  icon: 'assets/icons/1024x1024.png',
  linux: {
    target: ['deb', 'AppImage', 'tar.gz'],
    icon: 'assets/icons',
    category: 'Game;ArcadeGame;',
    maintainer: MAINTAINER,
    syncDesktopName: true,
    desktop: { entry: DESKTOP_ENTRY, desktopActions: DESKTOP_ACTIONS },
  },
  // By default its desktop entry would pass --no-sandbox.
  appImage: { executableArgs: [] },
  deb: { packageCategory: 'games', depends: DEBIAN_DEPENDS },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: {
    target: 'dmg',
    category: 'public.app-category.arcade-games',
    // Without a certificate the app is signed ad hoc, which the hardened runtime does not accept.
    ...(!process.env.CSC_LINK && { identity: '-', hardenedRuntime: false }),
  },
};
