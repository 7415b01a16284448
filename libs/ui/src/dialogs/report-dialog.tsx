import { NO_REASON } from '@belle-heure/contracts';
import { useState, type ReactElement } from 'react';
import { Chip, ChipGroup } from '../forms/chips';
import { TextArea } from '../forms/text-area';
import { FormDialog, type FormDialogProps } from './form-dialog';

export interface ReportDialogProps<Reason extends string> extends Pick<
  FormDialogProps,
  'title' | 'busy' | 'error' | 'onClose'
> {
  /** The label of each, in the order shown. */
  reasons: Record<Reason, string>;
  /** What a report leads to. */
  hint: string;
  maxLength: number;
  onReport: (report: { reason: Reason; details: string }) => void;
}

export const REPORT_SAVED = 'Votre signalement est enregistré.';

export function ReportDialog<Reason extends string>(
  props: ReportDialogProps<Reason>,
): ReactElement {
  const { reasons, hint, maxLength, onReport, ...dialog } = props;
  const [reason, setReason] = useState<Reason>();
  const [details, setDetails] = useState('');
  const [tried, setTried] = useState(false);
  return (
    <FormDialog
      {...dialog}
      submitLabel="Envoyer le signalement"
      onSubmit={() => (reason ? onReport({ reason, details }) : setTried(true))}
    >
      <ChipGroup legend="Motif" error={tried && !reason ? NO_REASON : undefined}>
        {(Object.keys(reasons) as Reason[]).map((option) => (
          <Chip
            key={option}
            type="radio"
            name="reason"
            label={reasons[option]}
            checked={option === reason}
            onChange={() => setReason(option)}
          />
        ))}
      </ChipGroup>
      <TextArea
        label="Précisions"
        optional
        hint={hint}
        maxLength={maxLength}
        value={details}
        onChange={({ target }) => setDetails(target.value)}
      />
    </FormDialog>
  );
}
