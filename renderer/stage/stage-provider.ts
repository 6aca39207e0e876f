import { signal, type ReadonlySignal } from '@preact/signals';
import type { RendererName } from '#shared/host/renderers';
import type { Look } from '../theme/look';
import type { BackEnd } from './back-end';
import { Stage } from './stage';

/** WebGL is given up when it is lost this often within the span. A laptop may lose it at every sleep. */
const MAX_WEBGL_LOSSES = 3;
const LOSS_SPAN_MS = 10 * 60_000;

const LOSS_EVENTS = ['webglcontextlost', 'contextlost'];

/** What a {@link StageProvider} needs of the machine, and what it tells. */
export interface StageProviderOptions {
  look: Look;
  hasGpu: () => boolean;
  loadBackEnd: (name: RendererName) => Promise<BackEnd>;
  /** The stage's picture is gone. Another stage is on its way. */
  onLost: () => void;
  /** WebGL was forced, but it is missing or keeps being lost. */
  onWebGlRefused: () => void;
}

/** Provides a stage that can be drawn on: it chooses the renderer, and replaces a stage whose context is lost. */
export class StageProvider {
  private readonly current = signal<Stage | undefined>(undefined);
  /** `undefined` until it is loaded, and while it is being replaced. */
  readonly stage: ReadonlySignal<Stage | undefined> = this.current;
  private forced: RendererName | undefined;
  private webGlLostAt: number[] = [];
  private hasGivenUpWebGl = false;
  /** The stage that is loaded or loading. Aborting frees it. */
  private latest: { loaded: Promise<void>; life: AbortController } | undefined;

  constructor(private readonly options: StageProviderOptions) {}

  /** Loads the stage, unless that is done. It rejects if nothing can be drawn, and the next call tries again. */
  load(): Promise<void> {
    if (!this.latest) {
      const life = new AbortController();
      const loaded = this.start(life.signal).catch((error: unknown) => {
        if (this.latest?.life === life) this.latest = undefined;
        throw error;
      });
      this.latest = { loaded, life };
    }
    return this.latest.loaded;
  }

  /** Draws with this renderer from now on, as long as it works. */
  async force(name: RendererName): Promise<void> {
    this.forced = name;
    this.hasGivenUpWebGl = false;
    if (this.latest && this.current.peek()?.renderer !== name) await this.replace();
  }

  private async start(life: AbortSignal): Promise<void> {
    const { name, backEnd } = await this.loadBestBackEnd();
    if (life.aborted) {
      backEnd.destroy();
      return;
    }
    life.addEventListener('abort', () => backEnd.destroy());
    for (const event of LOSS_EVENTS)
      backEnd.canvas.addEventListener(event, () => void this.recover(name), { signal: life });
    if (this.forced === 'webgl' && name !== 'webgl') {
      this.forced = undefined;
      this.options.onWebGlRefused();
    }
    this.current.value = new Stage(name, backEnd, this.options.look);
  }

  private async loadBestBackEnd(): Promise<{ name: RendererName; backEnd: BackEnd }> {
    const { hasGpu, loadBackEnd } = this.options;
    if (!this.hasGivenUpWebGl && (this.forced ? this.forced === 'webgl' : hasGpu())) {
      try {
        return { name: 'webgl', backEnd: await loadBackEnd('webgl') };
      } catch (error) {
        console.warn('WebGL could not be started.', error);
      }
    }
    return { name: 'canvas', backEnd: await loadBackEnd('canvas') };
  }

  /** A context that comes back is blank, and so are the canvases of its pictures. A new stage has neither fault. */
  private recover(lost: RendererName): Promise<void> {
    if (lost === 'webgl') {
      const now = performance.now();
      this.webGlLostAt = [...this.webGlLostAt.filter((time) => now - time < LOSS_SPAN_MS), now];
      this.hasGivenUpWebGl = this.webGlLostAt.length >= MAX_WEBGL_LOSSES;
    }
    this.options.onLost();
    return this.replace();
  }

  private replace(): Promise<void> {
    this.current.value = undefined;
    this.latest?.life.abort();
    this.latest = undefined;
    return this.load();
  }
}
