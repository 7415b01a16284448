import type { ClientSummary } from '@belle-heure/contracts';
import { formatPhone, plural } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { clientNameOf } from '../../bookings/client-name';
import clients from '../clients.module.css';
import { useDayOf } from '../use-day-of';

/** Enough of a record to tell it from one that looks like it. */
export function ClientOutline({ client }: { client: ClientSummary }): ReactElement {
  const { phone, email, visits, account, createdAt } = client;
  const dayOf = useDayOf();
  const lines = [
    phone && formatPhone(phone),
    email,
    `${plural(visits, 'visite')} · créée le ${dayOf(createdAt)}${account ? ' · liée à un compte' : ''}`,
  ];
  return (
    <span className={clients.who}>
      <strong>{clientNameOf(client)}</strong>
      {lines.filter(Boolean).map((line) => (
        <span key={line} className={clients.muted}>
          {line}
        </span>
      ))}
    </span>
  );
}
