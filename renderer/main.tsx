import '@fontsource-variable/fredoka';
import './theme/base.css';
import './theme/controls.css';
import { render } from 'preact';
import { runCommand } from './app/commands';
import { catchErrors } from './app/errors';
import { acceptDrops } from './app/files';
import { followState } from './app/follow-state';
import { host, initHost } from './app/host';
import { loadSaved } from './app/saved';
import { onStage } from './app/screens';
import { listenToDevices } from './input';
import { applyLook } from './theme/look';
import { App } from './ui/app';

async function start(root: HTMLElement): Promise<void> {
  await initHost();
  catchErrors();
  await loadSaved();
  applyLook();
  followState();
  listenToDevices();
  acceptDrops();
  render(<App />, root);
  // Pausing keeps a run, so it is also all that closing needs.
  host().connect(
    (command) => void runCommand(command),
    () => onStage.peek()?.pause(),
  );
}

const root = document.getElementById('app') ?? document.body;
start(root).catch((error: unknown) => {
  root.textContent = `Popcade could not start. ${String(error)}`;
  throw error;
});
