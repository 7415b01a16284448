import { Button } from '@belle-heure/ui';
import { RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './list.module.css';

interface ListBarProps {
  count: ReactNode;
  refreshing: boolean;
  onRefresh: () => void;
  /** More buttons. */
  children?: ReactNode;
}

export function ListBar({ count, refreshing, onRefresh, children }: ListBarProps): ReactElement {
  return (
    <div className={styles.bar}>
      <p role="status">{count}</p>
      <Button
        variant="secondary"
        size="sm"
        icon={RotateCw}
        loading={refreshing}
        onClick={onRefresh}
      >
        Actualiser
      </Button>
      {children}
    </div>
  );
}
