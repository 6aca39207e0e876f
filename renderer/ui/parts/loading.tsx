import './loading.css';
import type { JSX } from 'preact';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';

/** Shows that something is being opened, once that takes long. */
export function LoadingIndicator(): JSX.Element | null {
  const { t } = useText();
  const progress = useServices().navigation.loading.progress.value;
  if (!progress) return null;
  return (
    <div class="loading" role="status">
      <label>
        {t('loading.opening')}
        {progress.share === undefined ? <progress key="unknown" /> : <progress value={progress.share} />}
      </label>
    </div>
  );
}
