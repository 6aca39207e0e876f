import type { JSX } from 'preact';
import logo from '../../../assets/icons/logo.svg';
import { version } from '../../../package.json';
import { Panel } from './panel';

/** The version, the licence and the credits. */
export function About(): JSX.Element {
  return (
    <Panel heading="About Popcade" size="small">
      <div class="stack about">
        <img src={logo} alt="" />
        <p>
          <strong>Version {version}</strong>
        </p>
        <p>Three games, offline, with no ads and no accounts. Free software under the MIT licence.</p>
        <p class="muted small">
          Chain Reaction follows the Flash game Chain Rxn, and Bubble Shooter the line of Snood and Frozen
          Bubble. Built with Electron, PixiJS, howler and Preact. The Fredoka typeface is by the Fredoka
          Project Authors, under the SIL Open Font License.
        </p>
      </div>
    </Panel>
  );
}
