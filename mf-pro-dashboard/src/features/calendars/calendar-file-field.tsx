import { CALENDAR_TOO_HEAVY, MAX_CALENDAR_BYTES } from '@belle-heure/contracts';
import { FileField, type FileFieldProps } from '@belle-heure/ui';
import type { ReactElement } from 'react';

/** Why a file cannot be sent. */
export function faultOfFile(file: File | null): string | undefined {
  if (!file) return 'Veuillez choisir un fichier.';
  return file.size > MAX_CALENDAR_BYTES ? CALENDAR_TOO_HEAVY : undefined;
}

export function CalendarFileField(
  props: Pick<FileFieldProps, 'file' | 'error' | 'onPick'>,
): ReactElement {
  return (
    <FileField
      label="Fichier iCal (.ics)"
      hint={
        '10\u00a0Mo au maximum. Un fichier ne suit pas les changements faits ensuite dans l’autre agenda.'
      }
      accept=".ics,.ical,.ifb,text/calendar"
      {...props}
    />
  );
}
