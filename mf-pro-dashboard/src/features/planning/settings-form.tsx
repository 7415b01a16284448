import type { Policy, WeeklyHours } from '@belle-heure/contracts';
import { Alert, Button, VisuallyHidden } from '@belle-heure/ui';
import { Check } from 'lucide-react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import styles from './planning.module.css';
import { SAVE_FAILED, usePlanningChange } from './queries';

const SAVED_SHOWN_MS = 3000;

interface Changes {
  hours?: WeeklyHours;
  policy?: Partial<Policy>;
}

interface SettingsFormProps {
  /** What to save, or null when a field has an error. */
  read: () => Changes | null;
  children: ReactNode;
}

/** A form whose button is idle, then saving, then saved for a moment. */
export function SettingsForm({ read, children }: SettingsFormProps): ReactElement {
  const { mutate, reset, isPending, isSuccess, error } = usePlanningChange((api, body: Changes) =>
    api('PATCH /api/booking/pro/agenda', { body }),
  );
  useEffect(() => {
    const timer = isSuccess ? setTimeout(reset, SAVED_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSuccess, reset]);

  return (
    <form
      noValidate
      className={styles.stack}
      onChange={() => isSuccess && reset()}
      onSubmit={(event) => {
        event.preventDefault();
        const changes = !isPending && read();
        if (changes) mutate(changes);
      }}
    >
      {children}
      {error && (
        <Alert tone="error">
          {SAVE_FAILED}. {error.message}
        </Alert>
      )}
      <Button
        type="submit"
        loading={isPending}
        icon={isSuccess ? Check : undefined}
        variant={isSuccess ? 'secondary' : 'primary'}
        className={styles.action}
      >
        {isPending ? 'Enregistrement…' : isSuccess ? 'Enregistré' : 'Enregistrer'}
      </Button>
      <VisuallyHidden>
        <span role="status">{isSuccess && 'Planning enregistré.'}</span>
      </VisuallyHidden>
    </form>
  );
}
