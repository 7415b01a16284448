import { Alert, Button } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './form.module.css';

interface SaveRowProps {
  label: string;
  failureMessage: string;
  saving: { isPending: boolean; error: Error | null };
}

/** The end of a form that stays on screen once it is saved. */
export function SaveRow({ label, failureMessage, saving }: SaveRowProps): ReactElement {
  return (
    <>
      {saving.error && (
        <Alert tone="error">
          <strong>{failureMessage}</strong>
          <p>{saving.error.message}</p>
        </Alert>
      )}
      <div className={styles.actions}>
        <Button type="submit" loading={saving.isPending}>
          {label}
        </Button>
      </div>
    </>
  );
}
