import { MAX_CLIENT_NOTE_LENGTH, type ClientNote } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/remote-kit';
import { FormDialog, TextArea } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useFileChange } from '../use-file-change';

interface NoteDialogProps {
  clientId: string;
  /** Missing for a new note. */
  note?: ClientNote;
  onClose: () => void;
}

export function NoteDialog({ clientId, note, onClose }: NoteDialogProps): ReactElement {
  const [text, setText] = useState(note?.text ?? '');
  const save = useFileChange((api, body: { text: string }) =>
    note
      ? api('PUT /api/booking/pro/client-notes/:id', { params: { id: note.id }, body })
      : api('POST /api/booking/pro/clients/:id/notes', { params: { id: clientId }, body }),
  );
  const fieldError = save.error instanceof ApiError ? save.error.fieldErrors.text?.[0] : undefined;
  return (
    <FormDialog
      title={note ? 'Modifier la note' : 'Nouvelle note'}
      submitLabel="Enregistrer"
      busy={save.isPending}
      error={fieldError ? null : save.error}
      onSubmit={() => save.mutate({ text }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <TextArea
        label="Note"
        hint="Le client peut demander à la lire. Ne notez une allergie ou un soin médical qu’avec son accord."
        rows={6}
        error={fieldError}
        maxLength={MAX_CLIENT_NOTE_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </FormDialog>
  );
}
