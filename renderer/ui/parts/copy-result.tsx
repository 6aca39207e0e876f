import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '#shared/catalog';
import type { Entry } from '#shared/saved/entries';
import { lineToShare } from '../../actions/daily';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { RichText, useText } from '../../widgets/text';

/** Puts one line about a daily challenge's result on the clipboard. */
export function CopyResult({ game, day, entry }: { game: Game; day: string; entry: Entry }): JSX.Element {
  const { host, notices } = useServices();
  const text = useText();
  const { t } = text;
  const [copied, setCopied] = useState<string | undefined>(undefined);
  const line = t(lineToShare(text, game, day, entry));

  async function copy(): Promise<void> {
    await host.copyText(line);
    setCopied(line);
    notices.announce('daily.copied');
  }

  return (
    <Button icon={copied === line ? 'check' : 'copy'} onPress={copy}>
      <span>
        <RichText message={{ id: copied === line ? 'daily.copied' : 'daily.copy' }} />
      </span>
    </Button>
  );
}
