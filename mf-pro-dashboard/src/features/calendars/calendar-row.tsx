import type { OutsideCalendar } from '@belle-heure/contracts';
import { formatDateTime, plural } from '@belle-heure/locale';
import { useShell } from '@belle-heure/remote-kit';
import { Alert, Button, ConfirmDialog } from '@belle-heure/ui';
import { RefreshCw, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import planning from '../planning/planning.module.css';
import { usePlanningAction } from '../planning/use-planning-action';
import { AllDayToggle } from './all-day-toggle';
import styles from './calendars.module.css';
import { ReplaceFileDialog } from './replace-file-dialog';

interface CalendarRowProps {
  calendar: OutsideCalendar;
  timeZone: string;
}

export function CalendarRow({ calendar, timeZone }: CalendarRowProps): ReactElement {
  const { id, name, host, failure, busyCount, clashCount } = calendar;
  const params = { id };
  const { notify } = useShell();
  const [dialog, setDialog] = useState<'replace' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const refresh = usePlanningAction(async (api) => {
    const read = await api('POST /api/booking/pro/calendars/:id/refresh', { params });
    notify(
      read.failure
        ? { tone: 'error', message: 'L’agenda n’a pas pu être actualisé.' }
        : { tone: 'success', message: 'Agenda actualisé.' },
    );
  });
  const remove = usePlanningAction(
    (api) => api('DELETE /api/booking/pro/calendars/:id', { params }),
    'Agenda retiré.',
  );
  const readAt = formatDateTime(calendar.readAt, timeZone);

  return (
    <li className={styles.calendar}>
      <div className={styles.heading}>
        <div>
          <h4>{name}</h4>
          <p className={planning.muted}>
            {host ? `${host} · lu le ${readAt}` : `Fichier importé le ${readAt}`}
          </p>
          <p className={planning.muted}>
            {busyCount > 0
              ? `${plural(busyCount, 'période occupée', 'périodes occupées')} sur un an`
              : 'Aucune période occupée à venir'}
          </p>
        </div>
        <div className={planning.buttons}>
          {host ? (
            <Button
              variant="secondary"
              size="sm"
              icon={RefreshCw}
              loading={refresh.busy}
              onClick={() => refresh.run()}
            >
              Actualiser
            </Button>
          ) : (
            <Button
              variant="secondary"
              size="sm"
              icon={Upload}
              onClick={() => setDialog('replace')}
            >
              Remplacer le fichier
            </Button>
          )}
          <Button variant="ghost" size="sm" onClick={() => setDialog('remove')}>
            Retirer
          </Button>
        </div>
      </div>
      {failure && (
        <Alert tone="error">
          <strong>Échec de la lecture, le {formatDateTime(failure.at, timeZone)}.</strong>{' '}
          {failure.message} Les horaires lus le {readAt} restent bloqués.
        </Alert>
      )}
      {calendar.warnings.map((warning) => (
        <Alert key={warning} tone="warning">
          {warning}
        </Alert>
      ))}
      {clashCount > 0 && (
        <Alert tone="warning">
          {clashCount > 1
            ? `${clashCount}\u00a0rendez-vous à venir tombent sur ces périodes. Ils sont conservés.`
            : 'Un rendez-vous à venir tombe sur une de ces périodes. Il est conservé.'}
        </Alert>
      )}
      <AllDayToggle calendar={calendar} />
      {dialog === 'replace' && <ReplaceFileDialog id={id} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'remove'}
        title={`Retirer «\u00a0${name}\u00a0»\u00a0?`}
        confirmLabel="Retirer l’agenda"
        loading={remove.busy}
        onConfirm={() => remove.run(undefined, close)}
        onClose={close}
      >
        Ses périodes occupées seront de nouveau proposées aux clients.
      </ConfirmDialog>
    </li>
  );
}
