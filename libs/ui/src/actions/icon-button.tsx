import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from './icon-button.module.css';

export interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  icon: LucideIcon;
  /** What it does: its accessible name and its tooltip. */
  label: string;
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...button
}: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...button}
      className={classNames(styles.iconButton, className)}
    >
      <Icon size={20} aria-hidden />
    </button>
  );
}
