import './theme/base.css';
import './theme/controls.css';
import './theme/skies.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { causeOf } from '#shared/text/errors';
import { runCommand } from './actions/commands';
import { catchErrors, reportLostPicture } from './actions/errors';
import { acceptDrops } from './actions/files';
import { followState } from './actions/follow-state';
import { gamepadTarget } from './actions/gamepads';
import { retryLevel } from './actions/play-again';
import { createNavigation } from './actions/navigation';
import { ServicesContext, type Services } from './actions/services';
import { createSound } from './audio';
import { findHost, findLanguageWishes } from './host';
import { listenToDevices } from './input';
import type { DeviceTarget } from './input/controls';
import { createDevices, DevicesContext } from './input/devices';
import { listenToGamepads } from './input/gamepad';
import { RunStore } from './play/run-store';
import { hasGpu } from './stage/gpu';
import { loadBackEnd } from './stage/pixi/load-back-end';
import { StageProvider } from './stage/stage-provider';
import { openLanguage, type LanguageState } from './state/language';
import { createNotices } from './state/notices';
import { createSavedData } from './state/saved-data';
import { applyLook } from './theme/look';
import { addNameFonts, loadFont } from './theme/font';
import { App } from './ui/app';
import { LookContext } from './widgets/look';
import { TextContext } from './widgets/text';

/** Builds the arcade's stores, joins them, and shows the lobby. */
async function start(root: HTMLElement, language: LanguageState): Promise<void> {
  const { text } = language;
  const host = await findHost(root, text.t);
  const saved = createSavedData(host);
  const look = applyLook(saved.settings);
  const notices = createNotices(text.t);
  const navigation = createNavigation();
  const devices = createDevices(saved.settings);
  const target: DeviceTarget = { ...navigation, retry: () => void retryLevel(services) };
  listenToDevices(devices, target);
  const services: Services = {
    host,
    saved,
    language,
    notices,
    navigation,
    devices,
    runs: new RunStore(saved),
    sound: createSound(),
    isFullScreen: signal(false),
    editors: new Map(),
    gamepads: listenToGamepads(devices, gamepadTarget({ navigation, notices }, target)),
    stages: new StageProvider({
      look,
      hasGpu,
      loadBackEnd,
      onLost: () => reportLostPicture(services),
      onWebGlRefused: () => notices.notify({ id: 'renderer.no-webgl' }),
    }),
  };
  await saved.load();
  catchErrors(services);
  followState(services);
  acceptDrops(services);
  // With its face at hand, the lobby is laid out once, and its text does not jump.
  await language.whenShown();
  addNameFonts();

  render(
    <ServicesContext.Provider value={services}>
      <TextContext.Provider value={text}>
        <LookContext.Provider value={look}>
          <DevicesContext.Provider value={devices}>
            <App />
          </DevicesContext.Provider>
        </LookContext.Provider>
      </TextContext.Provider>
    </ServicesContext.Provider>,
    root,
  );
  // Pausing saves a run, so it is also all that closing needs.
  host.connect((command) => void runCommand(services, command), navigation.pause);
}

async function main(root: HTMLElement): Promise<void> {
  const language = await openLanguage(await findLanguageWishes(), loadFont);
  await start(root, language).catch((error: unknown) => {
    root.textContent = language.text.t({ id: 'error.page-cannot-start', cause: causeOf(error) });
    throw error;
  });
}

// Not awaited: the chunks that it loads import this one, and would wait for it.
void main(document.getElementById('app') ?? document.body);
