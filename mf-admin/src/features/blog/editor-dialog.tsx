import { useServerForm, useShell } from '@belle-heure/remote-kit';
import { Alert, Button, ConfirmDialog, Dialog } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import styles from './blog.module.css';

export type ErrorOf = (field: string) => string | undefined;

interface EditorDialogProps {
  title: string;
  isNew: boolean;
  /** Closing then asks first. */
  unsaved?: boolean;
  className?: string;
  save: () => Promise<unknown>;
  /** The toast. */
  success: string;
  onClose: () => void;
  children: (errorOf: ErrorOf) => ReactNode;
}

/** A form of the blog. A refusal keeps it open, with the focus on the field that is wrong. */
export function EditorDialog(props: EditorDialogProps): ReactElement {
  const { title, isNew, unsaved, className, save, success, onClose, children } = props;
  const { notify } = useShell();
  const client = useQueryClient();
  const formId = useId();
  const [leaving, setLeaving] = useState(false);
  const { formProps, sending, errorOf, failure } = useServerForm(async () => {
    await save();
    notify({ tone: 'success', message: success });
    onClose();
    void client.invalidateQueries();
  });
  const leave = (): void => (unsaved ? setLeaving(true) : onClose());

  if (leaving) {
    return (
      <ConfirmDialog
        title={'Abandonner ce texte\u00a0?'}
        confirmLabel="Abandonner"
        cancelLabel="Continuer à écrire"
        onConfirm={onClose}
        onClose={() => setLeaving(false)}
      >
        <p>Ce qui n’est pas enregistré sera perdu.</p>
      </ConfirmDialog>
    );
  }
  const footer = (
    <>
      {failure && (
        <Alert tone="error" className={styles.failure}>
          {failure}
        </Alert>
      )}
      <Button variant="secondary" onClick={leave}>
        Annuler
      </Button>
      <Button type="submit" form={formId} loading={sending}>
        {isNew ? 'Créer' : 'Enregistrer'}
      </Button>
    </>
  );
  return (
    <Dialog title={title} className={className} onClose={leave} footer={footer}>
      <form {...formProps} id={formId} className={styles.stack}>
        {children(errorOf)}
      </form>
    </Dialog>
  );
}
