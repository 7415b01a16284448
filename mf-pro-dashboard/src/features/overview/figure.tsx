import { Card, Loading, Skeleton } from '@belle-heure/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import styles from './figures.module.css';

interface FigureProps<Data> {
  label: string;
  query: UseQueryResult<Data>;
  read: (data: Data) => [value: string, note: string];
}

export const NONE = '–';

export function Figure<Data>({ label, query, read }: FigureProps<Data>): ReactElement {
  const [value, note] = query.data ? read(query.data) : [NONE, 'Indisponible'];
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
