import './notices.css';
import type { JSX } from 'preact';
import { announcement, dismissNotices, notices } from '../../app/messages';
import { mainControl } from '../../input/focus';
import { Button } from './button';

function dismiss(): void {
  dismissNotices();
  mainControl()?.focus();
}

/** What the arcade has to tell: notices for everyone, and announcements for screen readers. */
export function Notices(): JSX.Element {
  const { text, serial } = announcement.value;
  return (
    <aside class={notices.value.length > 0 ? 'notices' : 'spoken'} aria-label="Messages">
      <div role="alert">
        {notices.value.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      {notices.value.length > 0 && <Button icon="close" label="Dismiss" look="quiet" onPress={dismiss} />}
      <div class="spoken" role="status">
        <span key={serial}>{text}</span>
      </div>
    </aside>
  );
}
