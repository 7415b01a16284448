import type { ImportRun } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Alert } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from '../imports.module.css';
import { isWorking } from '../queries';
import { describeTally } from '../wording';

function Progress({ run: { status, progress } }: { run: ImportRun }): ReactElement {
  const label = status === 'running' ? 'Import en cours' : 'Annulation en cours';
  const percent = Math.floor((100 * progress.done) / Math.max(1, progress.total));
  return (
    <div className={styles.progress}>
      <strong>{`${label}\u00a0: ${percent}\u00a0%`}</strong>
      <progress aria-label={label} value={percent} max={100} />
      <p className={styles.muted}>Vous pouvez quitter cette page&nbsp;: le travail continue.</p>
    </div>
  );
}

function sideEffectsOf({ kind, counts, reminders }: ImportRun): string {
  const { added, completed, newClients, newStaff } = counts;
  return [
    added + completed === 0 && 'Rien n’a été ajouté.',
    kind !== 'clients' &&
      newClients > 0 &&
      `${plural(newClients, 'fiche client a été créée', 'fiches clients ont été créées')}.`,
    newStaff > 0 && `${plural(newStaff, 'personne a rejoint', 'personnes ont rejoint')} l’équipe.`,
    reminders && added > 0 ? 'Les rappels partiront la veille.' : 'Aucun message n’a été envoyé.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Where an import stands, in a sentence or a bar. */
export function Outcome({ run }: { run: ImportRun }): ReactElement {
  const { status, undo } = run;
  if (isWorking(run)) return <Progress run={run} />;
  if (status === 'failed') {
    return (
      <Alert tone="error">
        {undo
          ? 'L’annulation a été interrompue par une erreur. Vous pouvez la relancer.'
          : 'L’import a été interrompu par une erreur. Importez de nouveau le fichier\u00a0: seules les lignes manquantes seront ajoutées.'}
      </Alert>
    );
  }
  if (!undo) return <Alert tone="success">Import terminé. {sideEffectsOf(run)}</Alert>;
  return (
    <>
      <Alert tone="success">
        Import annulé.{' '}
        {undo.removed.length > 0
          ? `Ce qui a été retiré\u00a0: ${describeTally(undo.removed)}.`
          : 'Rien n’a été retiré.'}
      </Alert>
      {undo.kept.length > 0 && (
        <Alert>{`Ce qui a servi ou changé depuis est conservé\u00a0: ${describeTally(undo.kept)}.`}</Alert>
      )}
    </>
  );
}
