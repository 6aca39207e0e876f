import './field.css';
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { gameOf } from '#shared/catalog';
import { reportError } from '../../app/errors';
import { followPointer } from '../../input/pointer';
import { project } from '../../play/projector';
import type { Show } from '../../play/show';
import { loadStage } from '../../stage/load-stage';
import { Coach } from './coach';

interface FieldProps {
  /** It must not change: give the field a new key instead. */
  show: Show;
  /** Whether it fills its place, cropped, and has no HUD. */
  isPreview?: boolean;
  /** Whether it prompts a newcomer's first moves. */
  isCoached?: boolean;
  /** What lies on the field, above the HUD. */
  children?: ComponentChildren;
}

/** A game's field, scaled to its place with letterboxing: the backdrop, the canvas and the HUD. */
export function Field({ show, isPreview = false, isCoached = false, children }: FieldProps): JSX.Element {
  const { presentation, setup } = show;
  const { field } = gameOf(setup.game);
  const area = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const frames = useMemo(() => signal(0), []);
  const live = useMemo(
    () => ({
      get value(): unknown {
        // Reading the count is what makes a computed signal follow the frames.
        return frames.value >= 0 && show.state;
      },
    }),
    [],
  );

  useLayoutEffect(() => {
    const [areaElement, boxElement] = [area.current, box.current];
    if (!areaElement || !boxElement) return undefined;
    const stops = [followPointer(areaElement, boxElement, field)];
    loadStage()
      .then((stage) => {
        if (boxElement.isConnected) stops.push(project(show, stage, boxElement, () => frames.value++));
      })
      .catch(reportError);
    return () => stops.forEach((stop) => stop());
  }, []);

  return (
    <div ref={area} class={isPreview ? 'arena cropped' : 'arena'}>
      <div class="field" style={{ '--width': field.width, '--height': field.height }}>
        {presentation.Backdrop && <presentation.Backdrop live={live} setup={setup} />}
        <div ref={box} class="canvas-box" />
        {!isPreview && (
          <div class="hud">
            <presentation.Hud live={live} setup={setup} />
            {children}
          </div>
        )}
        {isCoached && <Coach presentation={presentation} live={live} />}
      </div>
    </div>
  );
}
