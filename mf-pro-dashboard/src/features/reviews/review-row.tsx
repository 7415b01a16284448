import type { ReceivedReview } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Badge, Button, Card, REPORT_SAVED, ReportReviewDialog, ReviewBody } from '@belle-heure/ui';
import { Flag, Reply } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useReport } from './queries';
import { ReplyDialog } from './reply-dialog';
import styles from './review-row.module.css';

export function ReviewRow({ review }: { review: ReceivedReview }): ReactElement {
  const { notify } = useShell();
  const report = useReport(review.id);
  const [dialog, setDialog] = useState<'reply' | 'report'>();

  function close(): void {
    setDialog(undefined);
    report.reset();
  }

  function onSuccess(): void {
    notify({ tone: 'success', message: REPORT_SAVED });
    close();
  }

  return (
    <Card as="li" className={styles.row}>
      <ReviewBody review={review} />
      <div className={styles.actions}>
        <Button variant="secondary" size="sm" icon={Reply} onClick={() => setDialog('reply')}>
          {review.reply ? 'Modifier la réponse' : 'Répondre'}
        </Button>
        {review.reported ? (
          <Badge tone="warning">Signalé</Badge>
        ) : (
          <Button variant="ghost" size="sm" icon={Flag} onClick={() => setDialog('report')}>
            Signaler
          </Button>
        )}
      </div>
      {dialog === 'reply' && <ReplyDialog review={review} onClose={close} />}
      {dialog === 'report' && (
        <ReportReviewDialog
          busy={report.isPending}
          error={report.error}
          onReport={(body) => report.mutate(body, { onSuccess })}
          onClose={close}
        />
      )}
    </Card>
  );
}
