import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './alert.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export interface AlertProps {
  tone?: keyof typeof ICONS;
  className?: string;
  children: ReactNode;
}

export function Alert({ tone = 'info', className, children }: AlertProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'error' || tone === 'warning' ? 'alert' : 'status'}
      className={classNames(styles.alert, styles[tone], className)}
    >
      <Icon size={18} aria-hidden />
      <div>{children}</div>
    </div>
  );
}
