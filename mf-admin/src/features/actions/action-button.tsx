import { MAX_REASON_LENGTH } from '@belle-heure/contracts';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { Button, FormDialog, TextArea } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';

export interface ActionProps {
  /** Of the button, and of the one that confirms. */
  label: string;
  title: string;
  danger?: boolean;
  /** Left out, a reason is optional and goes to the audit log alone. */
  requiredReason?: { hint: string };
  run: (reason: string) => Promise<unknown>;
  /** The toast. */
  success: string;
  onDone?: () => void;
  /** What it will affect. Rendered only once the dialog is open. */
  children: ReactNode;
}

function ActionDialog(props: ActionProps & { onClose: () => void }): ReactElement {
  const { label, title, danger, requiredReason, run, success, onDone, onClose, children } = props;
  const { notify } = useShell();
  const client = useQueryClient();
  const [reason, setReason] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => run(reason),
    onSuccess: () => {
      notify({ tone: 'success', message: success });
      onClose();
      onDone?.();
      // An action reaches other lists, the statistics and the audit log.
      void client.invalidateQueries();
    },
  });
  const reasonError = error instanceof ApiError ? error.fieldErrors.reason?.[0] : undefined;

  return (
    <FormDialog
      title={title}
      submitLabel={label}
      submitVariant={danger ? 'danger' : 'primary'}
      busy={isPending}
      error={reasonError ? null : error}
      onSubmit={() => mutate()}
      onClose={onClose}
    >
      {children}
      <TextArea
        label="Motif"
        rows={3}
        optional={!requiredReason}
        hint={requiredReason?.hint ?? 'Conservé dans le journal\u00a0: n’y nommez aucun client.'}
        error={reasonError}
        maxLength={MAX_REASON_LENGTH}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}

/** A button that asks for confirmation and a reason, acts, and reads the console's data again. */
export function ActionButton(props: ActionProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={props.danger ? 'danger' : 'secondary'}
        size="sm"
        onClick={() => setOpen(true)}
      >
        {props.label}
      </Button>
      {open && <ActionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function DeleteButton(props: Omit<ActionProps, 'label' | 'danger'>): ReactElement {
  return (
    <ActionButton {...props} label="Supprimer" danger>
      <p>
        <strong>Êtes-vous sûr de vouloir supprimer cet élément ?</strong>
      </p>
      {props.children}
    </ActionButton>
  );
}
