import { formatEuros, formatNumber } from '@belle-heure/locale';
import { Alert, Figure } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useStatistics } from './queries';
import styles from './statistics.module.css';

export function Cards(): ReactElement {
  const identity = useStatistics('GET /api/identity/admin/statistics');
  const catalogue = useStatistics('GET /api/catalogue/admin/statistics');
  const booking = useStatistics('GET /api/booking/admin/statistics');
  const billing = useStatistics('GET /api/billing/admin/statistics');
  return (
    <>
      {[identity, catalogue, booking, billing].some(({ isError }) => isError) && (
        <Alert tone="warning">
          Certains chiffres n’ont pas pu être actualisés. Réessayez dans un instant.
        </Alert>
      )}
      <div className={styles.cards}>
        <Figure
          label="Clients"
          query={identity}
          read={({ clients }) => [formatNumber(clients), 'Comptes ouverts']}
        />
        <Figure
          label="Professionnels"
          query={identity}
          read={({ professionals }) => [formatNumber(professionals), 'Hors collaborateurs']}
        />
        <Figure
          label="Services"
          query={catalogue}
          read={({ services }) => [formatNumber(services), 'Publiés ou non']}
        />
        <Figure
          label="Rendez-vous aujourd’hui"
          query={booking}
          read={({ bookingsToday }) => [formatNumber(bookingsToday), 'Tous statuts confondus']}
        />
        <Figure
          label="Total rendez-vous"
          query={booking}
          read={({ bookings }) => [formatNumber(bookings), 'Depuis le début']}
        />
        <Figure
          label="Chiffre d’affaires du mois"
          query={booking}
          read={({ monthRevenueCents }) => [
            formatEuros(monthRevenueCents),
            'Rendez-vous pris ce mois-ci, hors annulations',
          ]}
        />
        <Figure
          label="Revenus de la plateforme"
          query={billing}
          read={({ monthRevenueCents }) => [
            formatEuros(monthRevenueCents),
            'Encaissés ce mois-ci, TTC, remboursements déduits',
          ]}
        />
      </div>
    </>
  );
}
