import { useShell } from '@belle-heure/remote-kit';
import { FormDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { usePlanningChange } from '../planning/queries';
import { CalendarFileField, faultOfFile } from './calendar-file-field';

export function ReplaceFileDialog({
  id,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactElement {
  const { notify } = useShell();
  const [file, setFile] = useState<File | null>(null);
  const [tried, setTried] = useState(false);
  const replace = usePlanningChange((api, picked: File) =>
    api('PUT /api/booking/pro/calendars/:id/file', { params: { id }, file: picked }),
  );
  const fault = faultOfFile(file);

  function onSuccess(): void {
    notify({ tone: 'success', message: 'Fichier remplacé.' });
    onClose();
  }

  return (
    <FormDialog
      title="Remplacer le fichier"
      submitLabel="Remplacer"
      busy={replace.isPending}
      error={replace.error}
      onSubmit={() => (file && !fault ? replace.mutate(file, { onSuccess }) : setTried(true))}
      onClose={onClose}
    >
      <CalendarFileField file={file} error={tried ? fault : undefined} onPick={setFile} />
    </FormDialog>
  );
}
