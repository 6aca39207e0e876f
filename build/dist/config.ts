import type { Configuration } from 'electron-builder';
import { FROM_LAUNCHER } from '#shared/host/command-line';
import { LANGUAGES } from '#shared/text/languages';
import { APP_ID } from './linux/appstream';
import { CATEGORIES, REPLAY_TYPE, TRANSLATED_KEYS } from './linux/desktop-entry';

/** Nothing but the packed app can be run with this binary. */
const FUSES: Configuration['electronFuses'] = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  grantFileProtocolExtraPrivileges: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true,
};

/** What electron-builder makes on each system. The `.deb` is made from its unpacked app, in `linux/`. */
export const CONFIG: Configuration = {
  appId: APP_ID,
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { buildResources: 'assets/icons' },
  files: ['out/**', '!out/main/launcher.cjs', '!out/main/chunks/open-*'],
  // For the native menu: see electron/menu-fonts.ts.
  asarUnpack: ['out/renderer/fonts/**'],
  extraResources: ['LICENSE'],
  npmRebuild: false,
  publish: null,
  // Chromium's own words, such as those of a menu's shortcuts. macOS names them `en` and `pt_BR`.
  electronLanguages: ['en-US', ...new Set(LANGUAGES.flatMap((code) => [code, code.replace('-', '_')]))],
  electronFuses: FUSES,
  fileAssociations: REPLAY_TYPE,
  icon: 'assets/icons/1024x1024.png',
  linux: {
    target: ['AppImage', 'tar.gz'],
    icon: 'assets/icons',
    category: CATEGORIES,
    syncDesktopName: true,
    desktop: { entry: TRANSLATED_KEYS },
  },
  appImage: { executableArgs: [FROM_LAUNCHER] },
  // The static runtime. The default one needs libfuse2, which Ubuntu 24.04 lacks.
  toolsets: { appimage: '1.0.3' },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.arcade-games',
    // Without a certificate the app is signed ad hoc, which the hardened runtime does not accept.
    ...(!process.env.CSC_LINK && { identity: '-', hardenedRuntime: false }),
  },
};
