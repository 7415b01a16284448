import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { classNames } from '../class-names';
import styles from './button.module.css';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'sm' | 'md' | 'lg';
  fullWidth?: boolean;
  className?: string;
}

/** The look of a button, for an element that is neither a `Button` nor a `ButtonLink`. */
export function buttonClassName({
  variant = 'primary',
  size = 'md',
  fullWidth,
  className,
}: ButtonLook = {}): string {
  return classNames(
    styles.button,
    styles[variant],
    styles[size],
    fullWidth && styles.fullWidth,
    className,
  );
}

export interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the focus. */
  loading?: boolean;
}

export function Button({
  variant,
  size,
  fullWidth,
  className,
  icon: Icon,
  loading = false,
  onClick,
  children,
  ...button
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      {...button}
      className={buttonClassName({ variant, size, fullWidth, className })}
      aria-disabled={loading || undefined}
      onClick={loading ? (event) => event.preventDefault() : onClick}
    >
      {loading && <LoaderCircle size={18} className={styles.spinner} aria-hidden />}
      {!loading && Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

export interface ButtonLinkProps extends ButtonLook, LinkProps {
  icon?: LucideIcon;
}

export function ButtonLink({
  variant,
  size,
  fullWidth,
  className,
  icon: Icon,
  children,
  ...link
}: ButtonLinkProps): ReactElement {
  return (
    <Link {...link} className={buttonClassName({ variant, size, fullWidth, className })}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </Link>
  );
}
