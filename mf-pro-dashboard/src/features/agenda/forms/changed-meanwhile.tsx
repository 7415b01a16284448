import { Alert } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './forms.module.css';

interface ChangedMeanwhileProps {
  /** A save has been refused because of it. */
  refused: boolean;
  /** How it now stands. */
  children: ReactNode;
}

/** What the later of two editors is told. */
export function ChangedMeanwhile({ refused, children }: ChangedMeanwhileProps): ReactElement {
  return (
    <Alert tone="warning">
      <strong>Quelqu’un d’autre vient de le modifier.</strong>
      <div className={styles.fresh}>{children}</div>
      <p>
        {refused
          ? 'Rien n’a été enregistré. Votre saisie est conservée\u00a0: vérifiez-la, puis enregistrez à nouveau.'
          : 'Votre saisie est conservée.'}
      </p>
    </Alert>
  );
}
