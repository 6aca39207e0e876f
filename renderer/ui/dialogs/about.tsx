import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import logo from '../../../assets/icons/logo.svg';
import { version } from '../../../package.json';
import { useServices } from '../../actions/services';
import { Panel } from './panel';
import { useText } from '../../widgets/text';

/** The version, the renderer, the licence and the credits. */
export function About(): JSX.Element {
  const { t } = useText();
  const { stages } = useServices();
  const renderer = stages.stage.value?.renderer;
  useEffect(() => void stages.load(), []);
  return (
    <Panel heading="about.title" size="small">
      <div class="stack about">
        <img src={logo} alt="" />
        <p>
          <strong>{t({ id: 'about.version', version })}</strong>
        </p>
        <p>{t('about.summary')}</p>
        <p class="small">{t({ id: 'about.renderer', renderer: renderer ?? 'unknown' })}</p>
        <p class="muted small">{t('about.credits')}</p>
        <p class="muted small">{t('about.translations')}</p>
      </div>
    </Panel>
  );
}
