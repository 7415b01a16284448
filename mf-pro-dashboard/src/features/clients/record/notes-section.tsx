import type { ClientNote } from '@belle-heure/contracts';
import { Alert, Button, ConfirmDialog, IconButton } from '@belle-heure/ui';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PagedList } from '../../dashboard/paged-list';
import clients from '../clients.module.css';
import { useNotes } from '../queries';
import { useDayOf } from '../use-day-of';
import { useFileChange } from '../use-file-change';
import { NoteDialog } from './note-dialog';
import { RecordSection } from './record-section';
import styles from './record.module.css';
import { useSectionPage } from '../../dashboard/use-section-page';

function DeleteDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const remove = useFileChange((api, id: string) =>
    api('DELETE /api/booking/pro/client-notes/:id', { params: { id } }),
  );
  return (
    <ConfirmDialog
      title="Supprimer cette note&nbsp;?"
      confirmLabel="Supprimer"
      loading={remove.isPending}
      onConfirm={() => remove.mutate(id, { onSuccess: onClose })}
      onClose={onClose}
    >
      {remove.error ? (
        <Alert tone="error">{remove.error.message}</Alert>
      ) : (
        'Elle ne pourra pas être récupérée.'
      )}
    </ConfirmDialog>
  );
}

export function NotesSection({ id }: { id: string }): ReactElement {
  const [page, hrefFor] = useSectionPage('clients', 'notes');
  const [writing, setWriting] = useState<{ note?: ClientNote } | null>(null);
  const [deleting, setDeleting] = useState<string | null>(null);
  const dayOf = useDayOf();
  const add = (
    <Button
      variant="ghost"
      size="sm"
      icon={Plus}
      aria-label="Ajouter une note"
      onClick={() => setWriting({})}
    >
      Ajouter
    </Button>
  );
  return (
    <RecordSection title="Notes privées" action={add}>
      <PagedList
        label="Notes"
        query={useNotes(id, page)}
        hrefFor={hrefFor}
        errorTitle="Les notes n’ont pas pu être chargées"
        empty={
          <p className={clients.muted}>
            Aucune note. Formule de couleur, préférences&nbsp;: seule votre équipe les lit.
          </p>
        }
      >
        {(note) => (
          <li key={note.id} className={styles.note}>
            <p>{note.text}</p>
            <div className={styles.signature}>
              <span className={clients.muted}>
                {dayOf(note.createdAt)}
                {note.author && ` · ${note.author}`}
              </span>
              <IconButton
                icon={Pencil}
                label="Modifier la note"
                onClick={() => setWriting({ note })}
              />
              <IconButton
                icon={Trash2}
                label="Supprimer la note"
                onClick={() => setDeleting(note.id)}
              />
            </div>
          </li>
        )}
      </PagedList>
      {writing && <NoteDialog clientId={id} {...writing} onClose={() => setWriting(null)} />}
      {deleting && <DeleteDialog id={deleting} onClose={() => setDeleting(null)} />}
    </RecordSection>
  );
}
