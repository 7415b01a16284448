import { Loading } from '@belle-heure/ui';
import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './frame.module.css';

export function Spinner(): ReactElement {
  return (
    <Loading className={styles.spinner}>
      <LoaderCircle size={32} aria-hidden />
    </Loading>
  );
}
