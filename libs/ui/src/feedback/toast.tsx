import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../actions/icon-button';
import { classNames } from '../class-names';
import styles from './toast.module.css';

export interface ToastProps {
  tone: 'success' | 'error';
  message: string;
  onDismiss: () => void;
}

/** One notice. Its owner places it, inside a live region. */
export function Toast({ tone, message, onDismiss }: ToastProps): ReactElement {
  const Icon = tone === 'success' ? CircleCheck : CircleAlert;
  return (
    <div className={classNames(styles.toast, styles[tone])}>
      <Icon size={20} aria-hidden />
      <p>{message}</p>
      <IconButton icon={X} label="Fermer la notification" onClick={onDismiss} />
    </div>
  );
}
