import type { Clash } from '@belle-heure/contracts';
import { formatDay, plural } from '@belle-heure/locale';
import { Button, Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './clash-dialog.module.css';

/** A person's answer to what is in the way. */
export interface Insistence {
  override?: true;
  skipDates?: string[];
}

interface ClashDialogProps {
  clashes: Clash[];
  /** How many were asked for, those already skipped included. */
  dates: number;
  skipped: string[];
  onInsist: (insistence: Insistence) => void;
  onClose: () => void;
}

export function ClashDialog(props: ClashDialogProps): ReactElement {
  const { clashes, dates, skipped, onInsist, onClose } = props;
  const skipDates = [...skipped, ...clashes.map(({ date }) => date)];
  const several = clashes.length > 1;
  // The override is kept away from where the form's own button was, out of a double tap's way.
  const footer = (
    <>
      <Button variant="danger" onClick={() => onInsist({ override: true, skipDates: skipped })}>
        Enregistrer quand même
      </Button>
      {skipDates.length < dates && (
        <Button onClick={() => onInsist({ skipDates })}>
          {several ? 'Sauter ces dates' : 'Sauter cette date'}
        </Button>
      )}
      <Button variant="secondary" onClick={onClose}>
        Revenir
      </Button>
    </>
  );
  const title =
    dates > 1
      ? `${plural(clashes.length, 'date')} sur ${dates} ${several ? 'ne sont pas libres' : 'n’est pas libre'}`
      : 'Ce créneau n’est pas libre';
  return (
    <Dialog title={title} footer={footer} className={styles.dialog} onClose={onClose}>
      {/* A long series scrolls, which must be possible from the keyboard. */}
      <ul tabIndex={clashes.length > 3 ? 0 : undefined} className={styles.clashes}>
        {clashes.map(({ date, obstacles }) => (
          <li key={date}>
            <strong>{formatDay(date, 'long')}</strong>
            {obstacles.map(({ message }, i) => (
              <p key={i}>{message}</p>
            ))}
          </li>
        ))}
      </ul>
      <p className={styles.note}>
        Un rendez-vous enregistré malgré tout est signalé dans l’agenda et dans son historique. Le
        créneau reste fermé à la réservation en ligne.
      </p>
    </Dialog>
  );
}
