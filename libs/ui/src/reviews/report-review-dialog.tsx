import {
  MAX_REVIEW_LENGTH,
  NO_REASON,
  REPORT_REASON_LABELS,
  REPORT_REASONS,
  type Report,
  type ReportReason,
} from '@belle-heure/contracts';
import { useState, type ReactElement } from 'react';
import { FormDialog, type FormDialogProps } from '../dialogs/form-dialog';
import { Chip, ChipGroup } from '../forms/chips';
import { TextArea } from '../forms/text-area';

export interface ReportReviewDialogProps extends Pick<
  FormDialogProps,
  'busy' | 'error' | 'onClose'
> {
  onReport: (report: Report) => void;
}

export const REPORT_SAVED = 'Votre signalement est enregistré.';

export function ReportReviewDialog({ onReport, ...dialog }: ReportReviewDialogProps): ReactElement {
  const [reason, setReason] = useState<ReportReason>();
  const [details, setDetails] = useState('');
  const [tried, setTried] = useState(false);
  return (
    <FormDialog
      {...dialog}
      title="Signaler cet avis"
      submitLabel="Envoyer le signalement"
      onSubmit={() => (reason ? onReport({ reason, details }) : setTried(true))}
    >
      <ChipGroup legend="Motif" error={tried && !reason ? NO_REASON : undefined}>
        {REPORT_REASONS.map((option) => (
          <Chip
            key={option}
            type="radio"
            name="reason"
            label={REPORT_REASON_LABELS[option]}
            checked={option === reason}
            onChange={() => setReason(option)}
          />
        ))}
      </ChipGroup>
      <TextArea
        label="Précisions"
        optional
        hint="Un signalement n’est pas public, et ne retire pas l’avis à lui seul."
        maxLength={MAX_REVIEW_LENGTH}
        value={details}
        onChange={({ target }) => setDetails(target.value)}
      />
    </FormDialog>
  );
}
