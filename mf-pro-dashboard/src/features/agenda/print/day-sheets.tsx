import { formatDay } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useOwnEstablishment } from '../../dashboard/queries';
import { holdTimeOf } from '../entry-text';
import type { Column } from '../geometry/columns';
import styles from './day-sheets.module.css';
import { PrintedRow } from './printed-row';

/** What is printed in place of the site: each day shown as a list, with phone numbers and notes. */
export function DaySheets({ columns }: { columns: Column[] }): ReactElement {
  const salon = useOwnEstablishment().data?.name;
  const busy = columns.filter(({ cards }) => cards.length > 0);
  const dates = [...new Set((busy.length > 0 ? busy : columns).map(({ date }) => date))];
  return createPortal(
    <div className={styles.sheets}>
      {dates.map((date) => (
        <article key={date} aria-label={formatDay(date, 'full')}>
          <header>
            <h2>{formatDay(date, 'full')}</h2>
            <p>{salon}</p>
          </header>
          {columns
            .filter((column) => column.date === date)
            .map(({ key, staffName, cards, absences, holds }) => (
              <section key={key}>
                {staffName && <h3>{staffName}</h3>}
                {cards.length === 0 ? (
                  <p>{absences[0]?.label ?? 'Aucun rendez-vous'}</p>
                ) : (
                  <table>
                    <thead>
                      <tr>
                        <th>Heure</th>
                        <th>Client</th>
                        <th>Prestations et notes</th>
                        <th>Prix</th>
                      </tr>
                    </thead>
                    <tbody>
                      {cards.map((card) => (
                        <PrintedRow key={card.entry.id} card={card} />
                      ))}
                    </tbody>
                  </table>
                )}
                {holds.map((hold) => (
                  <p key={`${hold.kind} ${hold.start}`}>
                    <em>{hold.label}</em>, {holdTimeOf(hold)}
                  </p>
                ))}
              </section>
            ))}
        </article>
      ))}
    </div>,
    document.body,
  );
}
