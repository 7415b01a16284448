import {
  DEPOSIT_STANDING_LABELS,
  DEPOSIT_STANDINGS,
  type PaidDeposit,
} from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { EmptyState, PaidDepositCard, SelectField } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { BILLING } from '../payments/queries';
import styles from './deposits.module.css';

export const receivedAddress = (standing?: string, page = 1): string =>
  tabAddress('deposits', { view: 'received', standing, page });

function Row({ deposit }: { deposit: PaidDeposit }): ReactElement {
  const { date } = wallTimeIn(deposit.startsAt, deposit.timeZone);
  const name = (
    <Link to={tabAddress('agenda', { date, booking: deposit.id })}>{deposit.title}</Link>
  );
  return <PaidDepositCard deposit={deposit} name={name} />;
}

export function ReceivedDeposits(): ReactElement {
  const api = useApi();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const standing = DEPOSIT_STANDINGS.find((known) => known === params.get('standing'));
  const query = { standing, page: pageIn(params) };
  const deposits = useQuery({
    queryKey: [...BILLING, 'received-deposits', query],
    queryFn: ({ signal }) => api('GET /api/billing/pro/deposits', { query, signal }),
    staleTime: 0,
  });
  return (
    <>
      <div className={styles.filter}>
        <SelectField
          label="Statut"
          value={standing ?? ''}
          onChange={({ target }) => void navigate(receivedAddress(target.value))}
        >
          <option value="">Tous</option>
          {DEPOSIT_STANDINGS.map((value) => (
            <option key={value} value={value}>
              {DEPOSIT_STANDING_LABELS[value]}
            </option>
          ))}
        </SelectField>
      </div>
      <PagedList
        label="Arrhes reçues"
        query={deposits}
        hrefFor={(page) => receivedAddress(standing, page)}
        errorTitle="Impossible de charger les arrhes reçues"
        empty={
          <EmptyState
            icon={HandCoins}
            title={standing ? 'Rien avec ce statut' : 'Pas encore d’arrhes'}
          >
            Les arrhes que vos clients paient en ligne apparaissent ici.
          </EmptyState>
        }
      >
        {(deposit) => <Row key={deposit.id} deposit={deposit} />}
      </PagedList>
    </>
  );
}
