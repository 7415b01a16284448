import { OFFER_MINUTES, type ProWaitingRequest } from '@belle-heure/contracts';
import { formatDay, plural } from '@belle-heure/locale';
import { Card, EmptyState } from '@belle-heure/ui';
import { Hourglass } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { useWaitingList } from './queries';
import { RemoveDialog } from './remove-dialog';
import { RequestRow } from './request-row';
import styles from './waiting-list.module.css';

export function WaitingListTab(): ReactElement {
  const list = useWaitingList(pageIn(useSearchParams()[0]));
  const [removing, setRemoving] = useState<ProWaitingRequest>();
  const { items = [], total } = list.data ?? {};

  /** A day's card is drawn for its first request, with all of them. */
  function dayOf(request: ProWaitingRequest): ReactElement | null {
    const { date } = request;
    const line = items.filter((other) => other.date === date);
    if (line[0] !== request) return null;
    return (
      <Card as="li" key={date}>
        <div className={styles.day}>
          <h3>{formatDay(date, 'long')}</h3>
          <Link to={tabAddress('agenda', { date })}>Voir l’agenda</Link>
        </div>
        <ol>
          {line.map((one) => (
            <RequestRow key={one.id} request={one} onRemove={() => setRemoving(one)} />
          ))}
        </ol>
      </Card>
    );
  }

  return (
    <section>
      <TabHeader
        title="Liste d’attente"
        count={total ? `${plural(total, 'demande')}, par ordre d’arrivée` : undefined}
      />
      <PagedList
        label="Jours demandés"
        query={list}
        hrefFor={(page) => tabAddress('waiting-list', { page })}
        errorTitle="La liste d’attente n’a pas pu être chargée"
        empty={
          <EmptyState icon={Hourglass} title="Personne n’attend de créneau" headingLevel={3}>
            Quand une journée est complète, vos clients peuvent s’inscrire depuis votre page. Tout
            créneau qui se libère leur est proposé à tour de rôle, pendant {OFFER_MINUTES}
            &nbsp;minutes.
          </EmptyState>
        }
      >
        {dayOf}
      </PagedList>
      {removing && <RemoveDialog request={removing} onClose={() => setRemoving(undefined)} />}
    </section>
  );
}
