import { MAX_REVIEW_LENGTH, REPORT_REASON_LABELS, type ReportReason } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { ReportDialog, type ReportDialogProps } from '../dialogs/report-dialog';

export type ReportReviewDialogProps = Pick<
  ReportDialogProps<ReportReason>,
  'busy' | 'error' | 'onClose' | 'onReport'
>;

export function ReportReviewDialog(dialog: ReportReviewDialogProps): ReactElement {
  return (
    <ReportDialog
      {...dialog}
      title="Signaler cet avis"
      reasons={REPORT_REASON_LABELS}
      hint="Un signalement n’est pas public, et ne retire pas l’avis à lui seul. Notre décision est envoyée par email."
      maxLength={MAX_REVIEW_LENGTH}
    />
  );
}
