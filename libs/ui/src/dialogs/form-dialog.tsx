import { useId, type ReactElement } from 'react';
import { Button } from '../actions/button';
import { Alert } from '../feedback/alert';
import { Dialog, type DialogProps } from './dialog';
import styles from './form-dialog.module.css';

export interface FormDialogProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  submitLabel: string;
  submitVariant?: 'primary' | 'danger';
  busy: boolean;
  /** While the form may not be sent. */
  disabled?: boolean;
  /** Why the last attempt failed. */
  error: Error | null;
  onSubmit: () => void;
}

/** A short form in a dialog. It stays open on a refusal, with what was typed. */
export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, submitLabel, busy, disabled, error, onSubmit, onClose, children } = props;
  const formId = useId();
  const footer = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Annuler
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={props.submitVariant}
        loading={busy}
        disabled={disabled}
      >
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form
        id={formId}
        noValidate
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) onSubmit();
        }}
      >
        {error && <Alert tone="error">{error.message}</Alert>}
        {children}
      </form>
    </Dialog>
  );
}
