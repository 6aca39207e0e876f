import { GAMES } from '#shared/catalog';
import { FROM_LAUNCHER } from '#shared/host/command-line';
import { createTranslator } from '#shared/text/translator';
import manifest from '../../../package.json';

/** What a double click opens in the app. */
export const REPLAY_TYPE = {
  ext: 'popcade',
  name: 'Popcade replay',
  description: 'Popcade replay',
  mimeType: 'application/x-popcade-replay',
  role: 'Viewer',
};

/** Where a desktop's menu lists the app. */
export const CATEGORIES = 'Game;ArcadeGame;';

/** What a desktop's search finds the app by, besides its name. */
export const KEYWORDS = 'arcade;balloon;bubble;chain;';

/** Tells a desktop what a replay is. */
export const MIME_INFO = `<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${REPLAY_TYPE.mimeType}">
    <comment>${REPLAY_TYPE.description}</comment>
    <glob pattern="*.${REPLAY_TYPE.ext}"/>
    <icon name="popcade"/>
  </mime-type>
</mime-info>
`;

function group(name: string, keys: Record<string, string>): string {
  return [`[${name}]`, ...Object.entries(keys).map(([key, value]) => `${key}=${value}`), ''].join('\n');
}

/** The desktop entry of the `.deb`, with an action for each game. */
export function desktopEntry(): string {
  const { t } = createTranslator();
  const command = `${manifest.name} ${FROM_LAUNCHER}`;
  const entry = group('Desktop Entry', {
    Type: 'Application',
    Name: manifest.productName,
    Comment: manifest.description,
    // With %U, a file on a network share would come as an address that the app cannot read.
    Exec: `${command} %F`,
    Icon: manifest.name,
    StartupWMClass: manifest.name,
    Categories: CATEGORIES,
    Keywords: KEYWORDS,
    MimeType: `${REPLAY_TYPE.mimeType};`,
    Actions: GAMES.map(({ id }) => `${id};`).join(''),
  });
  const actions = GAMES.map(({ id, title }) =>
    group(`Desktop Action ${id}`, { Name: t(title), Exec: `${command} --game ${id}` }),
  );
  return [entry, ...actions].join('\n');
}
