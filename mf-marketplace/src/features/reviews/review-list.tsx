import { Alert, authorOf, Button, IconButton, ReviewBody } from '@belle-heure/ui';
import { Flag } from 'lucide-react';
import { lazy, Suspense, useRef, useState, type ReactElement } from 'react';
import { useReviews, type ReviewFilters } from './queries';
import styles from './reviews-panel.module.css';

const ReportDialog = lazy(() => import('./report-dialog'));

interface ReviewListProps {
  providerId: string;
  filters: ReviewFilters;
}

export function ReviewList({ providerId, filters }: ReviewListProps): ReactElement {
  const query = useReviews(providerId, filters);
  const [reporting, setReporting] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  // A review published meanwhile pushes one that is already shown onto the next page.
  const reviews = [
    ...new Map(query.data.pages.flatMap(({ items }) => items).map((one) => [one.id, one])).values(),
  ];

  function showMore(): void {
    // The button leaves with the last page; reading goes on from where it had stopped.
    list.current?.querySelector<HTMLElement>('li:last-child')?.focus({ preventScroll: true });
    void query.fetchNextPage();
  }

  if (reviews.length === 0) return <p>Cette prestation n’a pas encore d’avis.</p>;
  return (
    <>
      <ul ref={list} aria-label="Avis" className={styles.list}>
        {reviews.map((review) => (
          <li key={review.id} tabIndex={-1}>
            <ReviewBody
              review={review}
              action={
                <IconButton
                  icon={Flag}
                  label={`Signaler l’avis de ${authorOf(review)}`}
                  className={styles.report}
                  onClick={() => setReporting(review.id)}
                />
              }
            />
          </li>
        ))}
      </ul>
      {query.isFetchNextPageError && (
        <Alert tone="error">La suite des avis n’a pas pu être chargée. Veuillez réessayer.</Alert>
      )}
      {query.hasNextPage && (
        <Button
          variant="secondary"
          size="sm"
          loading={query.isFetchingNextPage}
          className={styles.more}
          onClick={showMore}
        >
          Voir plus d’avis
        </Button>
      )}
      {reporting && (
        <Suspense>
          <ReportDialog reviewId={reporting} onClose={() => setReporting(undefined)} />
        </Suspense>
      )}
    </>
  );
}
