import { LANGUAGES } from '#shared/text/languages';
import manifest from '../../../package.json';
import { REPLAY_TYPE } from './desktop-entry';
import { translatedElement, xmlText } from './translations';

/** The app's id on every system. */
export const APP_ID = 'games.popcade.Popcade';

/** What a software centre and `apt show` say of the app, a paragraph each. */
export const DESCRIPTION = ['desktop.games', 'desktop.household'] as const;

/** The pictures that a software centre shows, by their path in the repository. The first is its main one. */
export const SCREENSHOTS = {
  'docs/images/lobby.png': 'desktop.lobby-picture',
  'docs/images/balloon-pop.png': 'balloon-pop.title',
  'docs/images/chain-reaction.png': 'chain-reaction.title',
  'docs/images/bubble-shooter.png': 'bubble-shooter.title',
  'docs/images/versus.png': 'desktop.versus-picture',
} as const;

function screenshots(filesUrl: URL): string {
  const folder = xmlText(filesUrl.href.replace(/\/?$/, '/'));
  const entries = Object.entries(SCREENSHOTS).map(
    ([path, caption], index) => `    <screenshot${index === 0 ? ' type="default"' : ''}>
${translatedElement('caption', caption, 3)}
      <image>${folder}${path}</image>
    </screenshot>`,
  );
  return `  <screenshots>\n${entries.join('\n')}\n  </screenshots>\n`;
}

/** The AppStream data. A screenshot must be on the web, so there are none without the address of the repository's files. */
export function appStreamData(date: Date, filesUrl: URL | undefined): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>${APP_ID}</id>
  <name>${manifest.productName}</name>
${translatedElement('summary', 'desktop.summary', 1)}
  <developer_name>${manifest.author}</developer_name>
  <metadata_license>${manifest.license}</metadata_license>
  <project_license>${manifest.license}</project_license>
  <description>
${DESCRIPTION.map((paragraph) => translatedElement('p', paragraph, 2)).join('\n')}
  </description>
  <launchable type="desktop-id">${manifest.desktopName}</launchable>
  <provides>
    <binary>${manifest.name}</binary>
    <mediatype>${REPLAY_TYPE.mimeType}</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <languages>
${LANGUAGES.map((code) => `    <lang percentage="100">${code.replace('-', '_')}</lang>`).join('\n')}
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="${manifest.version}" date="${date.toISOString().slice(0, 10)}"/>
  </releases>
${filesUrl ? screenshots(filesUrl) : ''}</component>
`;
}
