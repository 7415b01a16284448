import { REPORT_REASON_LABELS, type ReportedReview } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, authorOf, Dialog, ReviewBody } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Facts } from '../list/facts';
import type { DetailProps, ListShape } from '../list/list-shape';
import { DecisionButtons } from './decision-buttons';
import styles from './moderation.module.css';
import { STANDING_COLUMNS, standingFacts, STATUS_FILTER } from './report-standing';

function ReviewReportDetail({ item, onClose }: DetailProps<ReportedReview>): ReactElement {
  const api = useApi();
  const { id, review, removed, establishment, byEstablishment, reason, status } = item;
  const footer = status === 'open' && (
    <DecisionButtons
      label="Retirer l’avis"
      success="L’avis est retiré."
      decide={(body) =>
        api('POST /api/catalogue/admin/reports/:id/decision', { params: { id }, body })
      }
      onDone={onClose}
    >
      <p>
        L’avis quittera définitivement le site et ne comptera plus dans la note de {establishment}.
        Son auteur et les personnes qui l’ont signalé seront prévenus par email.
      </p>
    </DecisionButtons>
  );
  return (
    <Dialog title="Avis signalé" onClose={onClose} footer={footer}>
      <div className={styles.stack}>
        {removed && <Alert>Cet avis a été retiré du site.</Alert>}
        <div className={styles.evidence}>
          <ReviewBody review={review} />
        </div>
        <Facts
          of={{
            Établissement: establishment,
            'Signalé par': byEstablishment ? 'L’établissement' : 'Un membre du site',
            'Motif du signalement': REPORT_REASON_LABELS[reason],
            ...standingFacts(item),
          }}
        />
      </div>
    </Dialog>
  );
}

export const REVIEW_REPORTS: ListShape<'GET /api/catalogue/admin/reports'> = {
  route: 'GET /api/catalogue/admin/reports',
  noun: ['signalement', 'signalements'],
  emptyTitle: 'Aucun signalement',
  columns: [
    { heading: 'Établissement', cell: ({ establishment }) => establishment },
    { heading: 'Avis', cell: ({ review }) => `${authorOf(review)}, ${review.stars}/5` },
    { heading: 'Motif', cell: ({ reason }) => REPORT_REASON_LABELS[reason] },
    ...STANDING_COLUMNS,
  ],
  defaultSort: 'createdAt',
  filters: [STATUS_FILTER],
  Detail: ReviewReportDetail,
};
