import { ApiError } from '@belle-heure/remote-kit';
import { FormDialog } from '@belle-heure/ui';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { isOutdated, type DeskWrite } from '../use-desk-write';
import styles from './forms.module.css';
import type { Errors } from './timing-values';

interface DeskFormProps {
  title: string;
  submitLabel: string;
  write: DeskWrite;
  /** Shown from the first attempt, which they prevent. */
  errors: Errors;
  onSubmit: () => void;
  onClose: () => void;
  children: (errors: Errors) => ReactNode;
}

function refusedFields(error: Error | null): Errors {
  const fields = error instanceof ApiError ? Object.entries(error.fieldErrors) : [];
  return Object.fromEntries(fields.map(([name, [message]]) => [name, message]));
}

/** One of the agenda's forms. It keeps what was typed, and brings each refusal into sight. */
export function DeskForm(props: DeskFormProps): ReactElement {
  const { write, errors, onSubmit, children, ...dialog } = props;
  const fields = useRef<HTMLDivElement>(null);
  const [blocked, setBlocked] = useState(0);

  useEffect(() => {
    if (blocked === 0 && !write.error) return;
    const form = fields.current?.closest('form');
    const invalid = form?.querySelector<HTMLElement>('[aria-invalid]');
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
    if (!invalid) form?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }, [blocked, write.error]);

  return (
    <>
      <FormDialog
        {...dialog}
        busy={write.busy}
        error={isOutdated(write.error) ? null : write.error}
        onSubmit={() => (Object.keys(errors).length > 0 ? setBlocked(blocked + 1) : onSubmit())}
      >
        <div ref={fields} className={styles.fields}>
          {children({ ...refusedFields(write.error), ...(blocked > 0 && errors) })}
        </div>
      </FormDialog>
      {write.question}
    </>
  );
}
