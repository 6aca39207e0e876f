import type { Stage } from './stage';

let loading: Promise<Stage> | undefined;

/** The stage. PixiJS is loaded on the first call, so that the lobby opens without it. */
export function loadStage(): Promise<Stage> {
  return (loading ??= import('./stage').then(({ Stage }) => Stage.create()));
}
