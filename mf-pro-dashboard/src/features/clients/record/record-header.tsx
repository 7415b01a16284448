import type { ClientRecord } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Avatar, Badge, ButtonLink } from '@belle-heure/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { clientNameOf } from '../../bookings/client-name';
import { tabAddress } from '../../dashboard/tab-address';
import clients from '../clients.module.css';
import { useDayOf } from '../use-day-of';
import styles from './record.module.css';

const ACCOUNT_LABELS = { own: 'A un compte', relative: 'Un proche réserve en son nom' };

export function RecordHeader({ client }: { client: ClientRecord }): ReactElement {
  const { id, account, blocked, spentCents, createdAt } = client;
  const name = clientNameOf(client);
  const dayOf = useDayOf();
  const figures = {
    Visites: client.visits,
    ...(spentCents !== null && { 'Total dépensé': formatEuros(spentCents) }),
    Absences: client.noShows,
    Annulations: client.cancellations,
  };
  return (
    <>
      <div className={styles.header}>
        <div className={styles.identity}>
          <Avatar name={name} avatarId={client.avatarId} size="lg" />
          <div>
            <h2>{name}</h2>
            <p className={clients.marks}>
              <span className={clients.muted}>Fiche créée le {dayOf(createdAt)}</span>
              {account && <Badge>{ACCOUNT_LABELS[account]}</Badge>}
              {blocked && <Badge tone="danger">Bloqué en ligne</Badge>}
            </p>
          </div>
        </div>
        <ButtonLink icon={CalendarPlus} to={tabAddress('agenda', { client: id })}>
          Prendre rendez-vous
        </ButtonLink>
      </div>
      <dl className={styles.figures}>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
