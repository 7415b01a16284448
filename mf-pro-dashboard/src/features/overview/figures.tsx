import { formatEuros } from '@belle-heure/locale';
import { Alert, Button, Figure, formatAverage, NO_FIGURE } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useReceivedReviews } from '../reviews/queries';
import styles from './figures.module.css';
import { formatPercent } from './percent';
import { useFigures } from './queries';

export function Figures(): ReactElement {
  const figures = useFigures();
  const reviews = useReceivedReviews({ sort: undefined, page: 1 });
  const failed = [figures, reviews].filter(({ isError }) => isError);
  return (
    <>
      <div className={styles.figures}>
        <Figure
          label="Réservations"
          query={figures}
          read={({ totalBookings }) => [totalBookings.toLocaleString('fr-FR'), 'Depuis le début']}
        />
        <Figure
          label="Chiffre d’affaires"
          query={figures}
          read={({ totalRevenueCents }) => [formatEuros(totalRevenueCents), 'Rendez-vous terminés']}
        />
        <Figure
          label="Note moyenne"
          query={reviews}
          read={({ rating: { average, count } }) =>
            count > 0
              ? [formatAverage(average), `sur 5, pour ${count} avis`]
              : [NO_FIGURE, 'Pas encore d’avis']
          }
        />
        <Figure
          label="Taux de réalisation"
          query={figures}
          read={({ completionRate }) =>
            completionRate === null
              ? [NO_FIGURE, 'Pas encore de données']
              : [formatPercent(completionRate), 'Ni annulés, ni absents']
          }
        />
      </div>
      {failed.length > 0 && (
        <Alert tone="warning" className={styles.failure}>
          Certains chiffres n’ont pas pu être actualisés.
          <Button
            variant="ghost"
            size="sm"
            onClick={() => failed.forEach((one) => void one.refetch())}
          >
            Réessayer
          </Button>
        </Alert>
      )}
    </>
  );
}
