import type { JSX } from 'preact';
import logo from '../../../assets/icons/logo.svg';
import { version } from '../../../package.json';
import { Panel } from './panel';
import { useText } from '../../widgets/text';

/** The version, the licence and the credits. */
export function About(): JSX.Element {
  const { t } = useText();
  return (
    <Panel heading="about.title" size="small">
      <div class="stack about">
        <img src={logo} alt="" />
        <p>
          <strong>{t({ id: 'about.version', version })}</strong>
        </p>
        <p>{t('about.summary')}</p>
        <p class="muted small">{t('about.credits')}</p>
      </div>
    </Panel>
  );
}
