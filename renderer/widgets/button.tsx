import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  onPress: () => unknown;
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  look?: 'primary' | 'quiet';
  /** Whether it takes the focus when its card or screen appears. A primary one does. */
  isMain?: boolean;
  /** An unavailable button keeps the focus, so that using one up does not strand the keyboard. */
  isUnavailable?: boolean;
  children?: ComponentChildren;
}

/** A button with a text, an icon or both. */
export function Button(props: ButtonProps): JSX.Element {
  const { onPress, icon, label, look, isMain = look === 'primary', isUnavailable, children } = props;
  return (
    <button
      type="button"
      class={`${look ?? ''} ${children ? '' : 'square'}`}
      aria-label={label}
      title={label}
      aria-disabled={isUnavailable}
      data-main={isMain || undefined}
      onClick={() => isUnavailable || onPress()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
