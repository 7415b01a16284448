import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './fact.module.css';

export interface FactProps {
  icon: LucideIcon;
  className?: string;
  children: ReactNode;
}

/** A short detail after its icon: a duration, a place, a phone number. */
export function Fact({ icon: Icon, className, children }: FactProps): ReactElement {
  return (
    <span className={classNames(styles.fact, className)}>
      <Icon aria-hidden />
      <span>{children}</span>
    </span>
  );
}
