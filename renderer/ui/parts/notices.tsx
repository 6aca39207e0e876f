import './notices.css';
import type { JSX } from 'preact';
import { mainControl } from '../../widgets/focus';
import { Button } from '../../widgets/button';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';

/** What the arcade has to tell: notices, what is not saved yet, and announcements for screen readers. */
export function NoticeBar(): JSX.Element {
  const { notices, saved, navigation } = useServices();
  const { t } = useText();
  const shown = notices.shown.value;
  const cause = saved.unsavedCause.value;
  const { text, serial } = notices.announcement.value;

  const screen = navigation.screen.value;
  // In play it would move the field or cover it, so it waits for the next card. The HUD has a badge for it.
  const isInPlay = screen.name === 'play' && screen.session.isInPlay.value;
  const isShown = !isInPlay && (shown.length > 0 || cause !== undefined);

  function dismiss(): void {
    notices.dismiss();
    mainControl()?.focus();
  }

  return (
    <aside class={isShown ? 'notices' : 'spoken'} aria-label={t('notices.title')}>
      <div role="alert" tabIndex={isShown ? 0 : undefined}>
        {cause && <p class="unsaved">{t({ id: 'storage.not-saved', cause })}</p>}
        {shown.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      {isShown && shown.length > 0 && (
        <Button icon="close" label={t('notices.dismiss')} look="quiet" onPress={dismiss} />
      )}
      <div class="spoken" role="status">
        <span key={serial}>{text}</span>
      </div>
    </aside>
  );
}
