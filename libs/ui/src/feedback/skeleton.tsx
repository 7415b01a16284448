import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../class-names';
import { VisuallyHidden } from '../layout/visually-hidden';
import styles from './skeleton.module.css';

export interface SkeletonProps {
  shape?: 'line' | 'title' | 'block';
  /** Gives it the size of what it stands for; the CSP forbids style attributes. */
  className?: string;
}

export function Skeleton({ shape = 'block', className }: SkeletonProps): ReactElement {
  return <span aria-hidden className={classNames(styles.skeleton, styles[shape], className)} />;
}

export interface SkeletonGroupProps {
  className?: string;
  children: ReactNode;
}

/** Pulses its skeletons as one: dozens of separate animations take a phone long to start. */
export function SkeletonGroup({ className, children }: SkeletonGroupProps): ReactElement {
  return <div className={classNames(styles.group, className)}>{children}</div>;
}

export interface LoadingProps {
  label?: string;
  className?: string;
  children: ReactNode;
}

/** Wraps skeletons, and says for them that something is loading. */
export function Loading({
  label = 'Chargement…',
  className,
  children,
}: LoadingProps): ReactElement {
  return (
    <div role="status" className={className}>
      <VisuallyHidden>{label}</VisuallyHidden>
      {children}
    </div>
  );
}
