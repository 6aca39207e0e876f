import type { JSX } from 'preact';
import { openBackup } from '../../actions/exports';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';
import { Panel } from './panel';

/** The dated backups, each of which can be imported. */
export function Backups({ days }: { days: readonly string[] }): JSX.Element {
  const services = useServices();
  const { t, date } = useText();
  return (
    <Panel heading="backups.heading" size="small">
      <p>{t(days.length > 0 ? 'backups.explanation' : 'backups.none')}</p>
      {days.map((day, index) => (
        <Button key={day} icon="calendar" isMain={index === 0} onPress={() => openBackup(services, day)}>
          {date(day, 'full')}
        </Button>
      ))}
    </Panel>
  );
}
