import './notices.css';
import type { JSX } from 'preact';
import { mainControl } from '../../widgets/focus';
import { Button } from '../../widgets/button';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';

/** What the arcade has to tell: notices, what is not saved yet, and announcements for screen readers. */
export function NoticeBar(): JSX.Element {
  const { notices, saved } = useServices();
  const { t } = useText();
  const shown = notices.shown.value;
  const cause = saved.unsavedCause.value;
  const { text, serial } = notices.announcement.value;

  function dismiss(): void {
    notices.dismiss();
    mainControl()?.focus();
  }

  return (
    <aside class={shown.length > 0 || cause ? 'notices' : 'spoken'} aria-label={t('notices.title')}>
      <div role="alert">
        {cause && <p class="unsaved">{t({ id: 'storage.not-saved', cause })}</p>}
        {shown.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      {shown.length > 0 && (
        <Button icon="close" label={t('notices.dismiss')} look="quiet" onPress={dismiss} />
      )}
      <div class="spoken" role="status">
        <span key={serial}>{text}</span>
      </div>
    </aside>
  );
}
