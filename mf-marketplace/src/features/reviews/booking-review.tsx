import type { ClientBooking, OwnReview } from '@belle-heure/contracts';
import { Alert, Button, ReviewBody } from '@belle-heure/ui';
import { Star } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import styles from './booking-review.module.css';

const ReviewDialog = lazy(() => import('./review-dialog'));

interface BookingReviewProps {
  booking: ClientBooking;
  review: OwnReview | undefined;
}

/** The invitation to review a completed booking, or the review that it was given. */
export function BookingReview({ booking, review }: BookingReviewProps): ReactElement {
  const [dialog, setDialog] = useState<'open' | 'closed'>();
  const section = useRef<HTMLDivElement>(null);

  // The button that opened the dialog is gone by then, and cannot take the focus back.
  const justGiven = dialog === 'closed' && review !== undefined;
  useEffect(() => {
    if (justGiven) section.current?.focus();
  }, [justGiven]);

  return (
    <div ref={section} tabIndex={-1} className={styles.section}>
      {review?.removalReason && (
        <Alert tone="warning" className={styles.removal}>
          Cet avis a été retiré du site par notre équipe. Motif&nbsp;: {review.removalReason}
        </Alert>
      )}
      {review ? (
        <ReviewBody review={review} title="Votre avis" />
      ) : (
        <div className={styles.invitation}>
          <p>Comment s’est passée votre visite&nbsp;?</p>
          <Button size="sm" icon={Star} onClick={() => setDialog('open')}>
            Laisser un avis
          </Button>
        </div>
      )}
      {dialog === 'open' && (
        <Suspense>
          <ReviewDialog booking={booking} onClose={() => setDialog('closed')} />
        </Suspense>
      )}
    </div>
  );
}
