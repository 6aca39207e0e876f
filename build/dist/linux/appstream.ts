import manifest from '../../../package.json';
import { REPLAY_TYPE } from './desktop-entry';

/** The app's id on every system. */
export const APP_ID = 'games.popcade.Popcade';

/** What a software centre and `apt show` say of the app, a paragraph each. */
export const DESCRIPTION = [
  'Pop balloons against the clock, set off a chain reaction with one click, or shoot bubbles through a journey of 110 levels, alone or against a friend.',
  'Everyone in the household has their own highscores, replays and daily challenge. It is played by pointer, touch, keyboard or gamepad, and is offline, with no ads and no accounts.',
];

/** The pictures that a software centre shows, by their path in the repository. The first is its main one. */
export const SCREENSHOTS = {
  'docs/images/lobby.png': 'The lobby',
  'docs/images/balloon-pop.png': 'Balloon Pop',
  'docs/images/chain-reaction.png': 'Chain Reaction',
  'docs/images/bubble-shooter.png': 'Bubble Shooter',
  'docs/images/versus.png': 'Bubble Shooter for two',
};

function screenshots(filesUrl: URL): string {
  const folder = filesUrl.href.replace(/\/?$/, '/').replaceAll('&', '&amp;');
  const entries = Object.entries(SCREENSHOTS).map(
    ([path, caption], index) => `    <screenshot${index === 0 ? ' type="default"' : ''}>
      <caption>${caption}</caption>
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
  <summary>Three arcade games for the whole household</summary>
  <developer_name>${manifest.author}</developer_name>
  <metadata_license>${manifest.license}</metadata_license>
  <project_license>${manifest.license}</project_license>
  <description>
${DESCRIPTION.map((paragraph) => `    <p>${paragraph}</p>`).join('\n')}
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
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="${manifest.version}" date="${date.toISOString().slice(0, 10)}"/>
  </releases>
${filesUrl ? screenshots(filesUrl) : ''}</component>
`;
}
