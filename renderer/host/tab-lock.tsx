import './tab-lock.css';
import { render, type JSX } from 'preact';
import type { Translate } from '#shared/text/translator';

const NAME = 'popcade-data';

/** A tab that is being reloaded holds the lock for a moment longer. */
const RELOAD_WAIT_MS = 400;

/** Asks for the lock and then holds it until the page goes; false if the options give up on it first. */
function holdLock(options: LockOptions = {}): Promise<boolean> {
  return new Promise((resolve) => {
    // A browser whose storage is turned off refuses locks too, and then there is nothing to share.
    navigator.locks
      .request(NAME, options, (lock) => (lock ? new Promise(() => resolve(true)) : resolve(false)))
      .catch((error: unknown) => resolve(!(error instanceof DOMException && error.name === 'TimeoutError')));
  });
}

function Elsewhere(props: { t: Translate; wasRefused: boolean; onTakeOver: () => void }): JSX.Element {
  const { t, wasRefused, onTakeOver } = props;
  return (
    <div class="page elsewhere">
      <h1>{t('tabs.elsewhere')}</h1>
      <p role="status">{t(wasRefused ? 'tabs.refused' : 'tabs.explanation')}</p>
      <button type="button" class="primary" data-main ref={(button) => button?.focus()} onClick={onTakeOver}>
        {t('tabs.take-over')}
      </button>
    </div>
  );
}

/** Offers to take over, until the other tab has let go. */
function takeOver(root: HTMLElement, t: Translate, tabs: BroadcastChannel): Promise<void> {
  return new Promise((resolve) => {
    let holding: Promise<void> | undefined;
    const show = (wasRefused: boolean): void =>
      render(<Elsewhere t={t} wasRefused={wasRefused} onTakeOver={ask} />, root);

    function ask(): void {
      holding ??= holdLock().then(() => {
        render(null, root);
        resolve();
      });
      tabs.postMessage('let-go');
    }

    tabs.onmessage = ({ data }) => show(holding !== undefined && data === 'refused');
    show(false);
  });
}

/**
 * Settles once this tab is the only one that has the saved data. When another asks for it, this one lets go
 * if `saveAll` succeeds.
 */
export async function ownSavedData(
  root: HTMLElement,
  t: Translate,
  saveAll: () => Promise<boolean>,
): Promise<void> {
  const tabs = new BroadcastChannel(NAME);
  // The time limit is only for a lock that is taken: a busy machine may need longer to grant a free one.
  const isOwner =
    (await holdLock({ ifAvailable: true })) ||
    (await holdLock({ signal: AbortSignal.timeout(RELOAD_WAIT_MS) }));
  if (!isOwner) await takeOver(root, t, tabs);
  tabs.onmessage = async ({ data }) => {
    if (data !== 'let-go') return;
    if (await saveAll()) location.reload();
    else tabs.postMessage('refused');
  };
}
