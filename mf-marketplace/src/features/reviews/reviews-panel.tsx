import { REVIEW_SORT_LABELS, REVIEW_SORTS } from '@belle-heure/contracts';
import { Chip, EmptyState, Loading, SelectField, Skeleton } from '@belle-heure/ui';
import { MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LoadBoundary } from '../loading/load-boundary';
import { useReviews } from './queries';
import { RatingBreakdown } from './rating-breakdown';
import { ReviewDisclosure } from './review-disclosure';
import { ReviewList } from './review-list';
import styles from './reviews-panel.module.css';

interface ReviewsPanelProps {
  providerId: string;
  /** The service that the list can be narrowed to. */
  serviceId?: string;
}

export default function ReviewsPanel({ providerId, serviceId }: ReviewsPanelProps): ReactElement {
  const [overall] = useReviews(providerId, { sort: 'newest' }).data.pages;
  const [query, setQuery] = useSearchParams();
  const sort = REVIEW_SORTS.find((name) => name === query.get('sort')) ?? 'newest';
  const service = query.get('only') === 'service' ? serviceId : undefined;

  function choose(name: 'sort' | 'only', value: string | null): void {
    const next = new URLSearchParams(query);
    if (value) next.set(name, value);
    else next.delete(name);
    setQuery(next, { replace: true });
  }

  if (!overall || overall.total === 0) {
    return (
      <EmptyState icon={MessageSquareText} title="Pas encore d’avis" headingLevel={3}>
        Seuls les clients venus à un rendez-vous pris sur Belle Heure peuvent en laisser un.
      </EmptyState>
    );
  }
  return (
    <div className={styles.panel}>
      <div>
        <RatingBreakdown rating={overall.rating} countByStars={overall.countByStars} />
        <ReviewDisclosure />
      </div>
      <div className={styles.filters}>
        <SelectField
          label="Trier les avis"
          value={sort}
          onChange={({ target }) => choose('sort', target.value)}
        >
          {REVIEW_SORTS.map((name) => (
            <option key={name} value={name}>
              {REVIEW_SORT_LABELS[name]}
            </option>
          ))}
        </SelectField>
        {serviceId && (
          <Chip
            label="Cette prestation"
            checked={service !== undefined}
            onChange={({ target }) => choose('only', target.checked ? 'service' : null)}
          />
        )}
      </div>
      <LoadBoundary
        key={`${sort} ${service}`}
        errorTitle="Impossible de charger les avis"
        skeleton={
          <Loading>
            <Skeleton className={styles.skeleton} />
          </Loading>
        }
      >
        <ReviewList providerId={providerId} filters={{ sort, service }} />
      </LoadBoundary>
    </div>
  );
}
