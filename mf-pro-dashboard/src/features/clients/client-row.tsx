import type { ClientSummary } from '@belle-heure/contracts';
import { formatPhone, plural } from '@belle-heure/locale';
import { Avatar, Badge } from '@belle-heure/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { clientNameOf } from '../bookings/client-name';
import { tabAddress } from '../dashboard/tab-address';
import styles from './clients.module.css';
import { useDayOf } from './use-day-of';

export function ClientRow({ client }: { client: ClientSummary }): ReactElement {
  const { id, phone, email, visits, noShows, lastVisitAt, blocked } = client;
  const name = clientNameOf(client);
  const dayOf = useDayOf();
  return (
    <li>
      <Link to={tabAddress('clients', { client: id })} className={styles.row}>
        <Avatar name={name} avatarId={client.avatarId} />
        <span className={styles.rowText}>
          <span className={styles.who}>
            <strong>{name}</strong>
            <span className={styles.muted}>{phone ? formatPhone(phone) : email}</span>
          </span>
          <span className={styles.marks}>
            <span className={styles.muted}>
              {lastVisitAt
                ? `${plural(visits, 'visite')} · ${dayOf(lastVisitAt)}`
                : 'Aucune visite'}
            </span>
            {noShows > 0 && <Badge tone="warning">{plural(noShows, 'absence')}</Badge>}
            {blocked && <Badge tone="danger">Bloqué en ligne</Badge>}
          </span>
        </span>
        <ChevronRight size={18} className={styles.muted} aria-hidden />
      </Link>
    </li>
  );
}
