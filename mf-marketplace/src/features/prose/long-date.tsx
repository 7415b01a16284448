import { formatMonth } from '@belle-heure/locale';
import type { ReactElement } from 'react';

/** A `YYYY-MM-DD` date as `1er mars 2027`. */
export function LongDate({ date }: { date: string }): ReactElement {
  const day = Number(date.slice(8));
  return <time dateTime={date}>{`${day === 1 ? '1er' : day} ${formatMonth(date)}`}</time>;
}
