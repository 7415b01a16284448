import type { ImportRun } from '@belle-heure/contracts';
import { Alert, Button, ConfirmDialog } from '@belle-heure/ui';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from '../imports.module.css';
import { useImportChange } from '../queries';

function labelOf({ status, undo, counts }: ImportRun): string | null {
  if (status === 'running') return 'Arrêter et annuler';
  if (status === 'undoing' || (status === 'undone' && undo?.kept.length === 0)) return null;
  if (undo) return 'Relancer l’annulation';
  const { added, completed, rejected, newClients, newStaff } = counts;
  return added + completed + rejected + newClients + newStaff > 0 ? 'Annuler cet import' : null;
}

export function UndoButton({ run }: { run: ImportRun }): ReactNode {
  const [asking, setAsking] = useState(false);
  const undo = useImportChange((api) =>
    api('POST /api/booking/pro/imports/:id/undo', { params: { id: run.id } }),
  );
  const label = labelOf(run);
  return (
    <>
      {label && (
        <Button variant="secondary" icon={Undo2} onClick={() => setAsking(true)}>
          {label}
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          title="Annuler cet import ?"
          confirmLabel="Annuler l’import"
          cancelLabel="Le garder"
          loading={undo.isPending}
          onConfirm={() => undo.mutate(undefined, { onSuccess: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        >
          <div className={styles.stack}>
            <p>
              Ce qu’il a ajouté ou complété sera retiré, sans message à vos clients. Ce qui a servi
              ou changé depuis sera conservé.
            </p>
            {run.counts.newStaff > 0 && (
              <p>
                Les personnes qu’il a ajoutées à l’équipe et qui restent sans rendez-vous en seront
                retirées, avec leur accès.
              </p>
            )}
            {undo.isError && <Alert tone="error">{undo.error.message}</Alert>}
          </div>
        </ConfirmDialog>
      )}
    </>
  );
}
