import './field.css';
import { effect, signal, untracked } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { reportError } from '../../actions/errors';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import type { Action } from '../../input/bindings';
import { followPointer } from '../../input/pointer';
import { Celebrations } from '../../play/celebrations';
import { startDrawing } from '../../play/drawing';
import type { FrameSource } from '../../play/frame-source';
import { Session } from '../../play/session';
import type { Live } from '../../widgets/hud';
import { useLook } from '../../widgets/look';
import { Celebration } from '../celebrations';
import { Coach } from './coach';
import { Sidelines } from './sidelines';

interface FieldProps {
  /** Neither this nor `source` may change: give the field a new key instead. */
  loaded: LoadedMode;
  source: FrameSource;
  /** Whether it fills its place, cropped, and has no HUD. */
  isPreview?: boolean;
  /** Whether it prompts a newcomer's first moves. */
  isCoached?: boolean;
  /** What lies on the field, above the HUD. */
  overlay?: (live: Live<unknown>, celebrations: Celebrations) => ComponentChildren;
}

/** A mode's field, scaled to its place: the canvas, the scenery around it, the HUD and the celebrations. */
export function Field({
  loaded,
  source,
  isPreview = false,
  isCoached = false,
  overlay,
}: FieldProps): JSX.Element {
  const services = useServices();
  const look = useLook();
  const { game, mode, presentation } = loaded;
  const { field } = mode;
  const areaRef = useRef<HTMLDivElement>(null);
  const boxRef = useRef<HTMLDivElement>(null);
  const surroundRef = useRef<HTMLDivElement>(null);
  const output = { play: services.sound.play, announce: services.notices.announce };
  const celebrations = useMemo(
    () => new Celebrations(source, { presentation, output, reducedMotion: () => look.reducedMotion.peek() }),
    [],
  );
  const frames = useMemo(() => signal(0), []);
  const live = useMemo(
    () => ({
      get value(): unknown {
        // Reading the count is what makes a computed signal follow the frames.
        return frames.value >= 0 && source.state;
      },
    }),
    [],
  );

  useLayoutEffect(() => {
    const [area, box] = [areaRef.current, boxRef.current];
    if (!area || !box) return undefined;
    const { devices, navigation, sound, gamepads, stages } = services;
    const options = {
      presentation,
      box,
      surroundBox: surroundRef.current ?? undefined,
      celebrations,
      look,
      output,
      onRumble: source instanceof Session ? gamepads.rumble : undefined,
      setTension: sound.setTension,
      beforeFrame: gamepads.poll,
      afterFrame: () => frames.value++,
    };
    const stops = [
      followPointer(devices, navigation.activeControls, { area, box, field }),
      // Only drawing moves a game on, so it stands still for as long as there is no stage.
      effect(() => {
        const stage = stages.stage.value;
        return stage && untracked(() => startDrawing(source, { ...options, stage }));
      }),
    ];
    const loading = isPreview ? stages.load() : navigation.loading.track(stages.load());
    loading.catch((error: unknown) => reportError(services, error));
    return () => stops.forEach((stop) => stop());
  }, []);

  const isPlayed = source instanceof Session && source.motion.value === 'running';
  const press = (action: Action): void =>
    services.navigation.activeControls()?.press({ action, seat: 'right' });

  return (
    <div ref={areaRef} class={isPreview ? 'arena cropped' : 'arena'}>
      {!isPreview && <div ref={surroundRef} class="surround" />}
      <div class="field" data-game={game.id} style={{ '--width': field.width, '--height': field.height }}>
        <div ref={boxRef} class="canvas-box" />
        {!isPreview && (
          <>
            <div class="hud">
              <presentation.Hud live={live} press={isPlayed ? press : undefined} />
              {overlay?.(live, celebrations)}
              {isCoached && <Coach presentation={presentation} live={live} />}
            </div>
            <Sidelines live={live} presentation={presentation} source={source} celebrations={celebrations} />
            <Celebration
              praise={celebrations.praise}
              presentation={presentation}
              timer={source.endingTimer}
            />
          </>
        )}
      </div>
    </div>
  );
}
