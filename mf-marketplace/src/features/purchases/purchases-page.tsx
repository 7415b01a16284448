import type { ClientBooking } from '@belle-heure/contracts';
import { formatDay, formatEuros, plural, wallTimeIn } from '@belle-heure/locale';
import { useApi, usePageMeta } from '@belle-heure/remote-kit';
import {
  ButtonLink,
  Card,
  Container,
  EmptyState,
  PageHeader,
  Skeleton,
  TabLinks,
} from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import { ShoppingBag } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { pageIn } from '../client-space/addresses';
import { BackToDashboard } from '../client-space/back-to-dashboard';
import spaceStyles from '../client-space/client-space.module.css';
import { PagedList } from '../client-space/paged-list';
import { BookAgainLink } from '../my-bookings/book-again-link';
import { BOOKINGS_KEY } from '../my-bookings/queries';
import { DEPOSITS_ADDRESS, PaidDeposits } from './paid-deposits';
import styles from './purchases.module.css';

export default function PurchasesPage(): ReactElement {
  usePageMeta({ title: 'Mes Achats', noIndex: true });
  const [address] = useSearchParams();
  const page = pageIn(address);
  const deposits = address.get('view') === 'deposits';
  const views = [
    { to: '/purchases', label: 'Prestations', current: !deposits },
    { to: DEPOSITS_ADDRESS, label: 'Arrhes', current: deposits },
  ];
  return (
    <Container width="medium" className={spaceStyles.page}>
      <PageHeader title="Mes Achats" actions={<BackToDashboard />} />
      <TabLinks label="Types d’achats" tabs={views} className={styles.views} />
      {deposits ? <PaidDeposits page={page} /> : <Visits page={page} />}
    </Container>
  );
}

function Visits({ page }: { page: number }): ReactElement {
  const api = useApi();
  const query = { period: 'past', status: 'completed', page } as const;
  const purchases = useQuery({
    queryKey: [BOOKINGS_KEY, query],
    queryFn: ({ signal }) => api('GET /api/booking/bookings', { query, signal }),
    staleTime: 0,
  });
  const search = <ButtonLink to="/services">Trouver un service</ButtonLink>;
  return (
    <PagedList
      query={purchases}
      address="/purchases"
      failure="Impossible de charger vos achats"
      skeleton={<Skeleton className={styles.skeleton} />}
      empty={
        <EmptyState icon={ShoppingBag} title="Aucun achat" action={search}>
          Vos prestations apparaîtront ici une fois le rendez-vous terminé.
        </EmptyState>
      }
    >
      {({ items, total }) => (
        <>
          <p className={styles.count}>{plural(total, 'achat')}, aux prix de la réservation</p>
          <ul aria-label="Achats" className={spaceStyles.sections}>
            {items.map((booking) => (
              <Purchase key={booking.id} booking={booking} />
            ))}
          </ul>
        </>
      )}
    </PagedList>
  );
}

function Purchase({ booking }: { booking: ClientBooking }): ReactElement {
  const { provider, startsAt, timeZone, lines, homeVisit, bookedFor, totalCents } = booking;
  const { date } = wallTimeIn(startsAt, timeZone);
  const travel = homeVisit?.feeCents
    ? [{ title: 'Déplacement', priceCents: homeVisit.feeCents }]
    : [];
  return (
    <Card as="li" className={styles.purchase}>
      <div>
        <h2>{provider.name}</h2>
        <p className={styles.when}>
          <time dateTime={date}>{formatDay(date, 'dated')}</time>
          {bookedFor && ` · pour ${bookedFor.firstName}`}
        </p>
      </div>
      <dl>
        {[...lines, ...travel].map(({ title, priceCents }, index) => (
          <div key={index}>
            <dt>{title}</dt>
            <dd>{formatEuros(priceCents)}</dd>
          </div>
        ))}
        <div className={styles.total}>
          <dt>Total TTC</dt>
          <dd>{formatEuros(totalCents)}</dd>
        </div>
      </dl>
      <BookAgainLink booking={booking} />
    </Card>
  );
}
