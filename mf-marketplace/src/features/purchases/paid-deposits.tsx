import type { DepositStanding } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { EmptyState, PaidDepositCard, Skeleton } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import type { ReactElement } from 'react';
import spaceStyles from '../client-space/client-space.module.css';
import { PagedList } from '../client-space/paged-list';
import styles from './purchases.module.css';

export const DEPOSITS_ADDRESS = '/purchases?view=deposits';

const NOTES: Partial<Record<DepositStanding, string>> = {
  paid: 'Elles seront déduites du prix, sur place.',
  kept: 'Elles restent à l’établissement, après une absence ou une annulation tardive.',
  refunding: 'Comptez 5 à 10 jours pour les voir sur votre compte.',
  refund_failed: 'Elles vous restent dues\u00a0: nous réessayons chaque jour.',
};

export function PaidDeposits({ page }: { page: number }): ReactElement {
  const api = useApi();
  const deposits = useQuery({
    queryKey: ['paid-deposits', page],
    queryFn: ({ signal }) => api('GET /api/billing/deposits', { query: { page }, signal }),
    staleTime: 0,
  });
  return (
    <PagedList
      query={deposits}
      address={DEPOSITS_ADDRESS}
      failure="Impossible de charger vos arrhes"
      skeleton={<Skeleton className={styles.skeleton} />}
      empty={
        <EmptyState icon={HandCoins} title="Vous n’avez pas versé d’arrhes">
          Certains établissements en demandent à la réservation. Vous les retrouverez ici.
        </EmptyState>
      }
    >
      {({ items }) => (
        <ul aria-label="Arrhes versées" className={spaceStyles.sections}>
          {items.map((deposit) => (
            <PaidDepositCard
              key={deposit.id}
              deposit={deposit}
              name={`${deposit.establishment} · ${deposit.title}`}
              note={NOTES[deposit.standing]}
            />
          ))}
        </ul>
      )}
    </PagedList>
  );
}
