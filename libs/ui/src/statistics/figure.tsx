import type { ReactElement } from 'react';
import { Loading, Skeleton } from '../feedback/skeleton';
import { Card } from '../layout/card';
import styles from './figure.module.css';

interface FigureProps<Data> {
  label: string;
  query: { data: Data | undefined; isPending: boolean };
  read: (data: Data) => [value: string, note: string];
}

export const NO_FIGURE = '–';

export function Figure<Data>({ label, query, read }: FigureProps<Data>): ReactElement {
  const [value, note] = query.data ? read(query.data) : [NO_FIGURE, 'Indisponible'];
  return (
    <Card role="group" aria-label={label} className={styles.figure}>
      <p className={styles.label}>{label}</p>
      {query.isPending ? (
        <Loading>
          <Skeleton className={styles.placeholder} />
        </Loading>
      ) : (
        <p className={styles.note}>
          <strong>{value}</strong> {note}
        </p>
      )}
    </Card>
  );
}
