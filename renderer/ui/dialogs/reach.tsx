import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { modeOf } from '#shared/catalog';
import type { Entry } from '#shared/saved/entries';
import { faultInInputs } from '#shared/saved/recording';
import { simulate } from '../../play/simulate';
import { useText } from '../../widgets/text';

/** How far a result got: its level, or the record that its mode counts instead. */
export function Reach({ entry }: { entry: Entry }): JSX.Element {
  const text = useText();
  const { reach, rules } = modeOf(entry);
  const stored = reach ? entry.records?.[reach.record] : entry.level;
  const [replayed, setReplayed] = useState<number | undefined>(undefined);
  // An entry of version 1 has no records, but its replay gives them.
  useEffect(() => {
    const { replay } = entry;
    if (stored !== undefined || !reach || !replay || faultInInputs(replay)) return;
    void simulate(rules, replay).then(({ state }) => setReplayed(rules.outcome(state).records[reach.record]));
  }, []);
  const figure = stored ?? replayed;
  return <>{figure !== undefined && text.number(figure)}</>;
}
