import type { AgendaSettings, HoursException, Planning, StaffMember } from '@belle-heure/contracts';
import { formatDays, weekdayOf, type Holiday } from '@belle-heure/locale';
import { useShell } from '@belle-heure/remote-kit';
import { Badge, Button, Checkbox } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { PlanningCard } from '../planning-card';
import styles from '../planning.module.css';
import { SAVE_FAILED, usePlanningChange } from '../queries';
import { ExceptionDialog } from './exception-dialog';

const SHOWN_AT_FIRST = 4;

interface HolidaysCardProps {
  settings: AgendaSettings;
  planning: Planning;
  team: StaffMember[];
}

export function HolidaysCard({ settings, planning, team }: HolidaysCardProps): ReactElement {
  const { notify } = useShell();
  const [opening, setOpening] = useState<Partial<HoursException>>();
  const [all, setAll] = useState(false);
  const [asked, setAsked] = useState<boolean>();
  const save = usePlanningChange((api, closedOnHolidays: boolean) =>
    api('PATCH /api/booking/pro/agenda', { body: { policy: { closedOnHolidays } } }),
  );
  const closed = asked ?? settings.policy.closedOnHolidays;
  const { today, holidays, exceptions } = planning;

  function choose(wanted: boolean): void {
    setAsked(wanted);
    save.mutate(wanted, {
      onSuccess: () => notify({ tone: 'success', message: 'Planning mis à jour.' }),
      onError: () => notify({ tone: 'error', message: SAVE_FAILED }),
      onSettled: () => setAsked(undefined),
    });
  }

  function control({ date, name }: Holiday): ReactElement {
    const opened = exceptions.some(
      ({ kind, from, to }) => kind === 'open' && from <= date && date <= to,
    );
    if (opened) return <Badge tone="success">Ouvert</Badge>;
    const hours = settings.hours[weekdayOf(date)];
    return (
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Ouvrir\u00a0: ${name}`}
        onClick={() => setOpening({ kind: 'open', from: date, to: date, hours, label: name })}
      >
        Ouvrir
      </Button>
    );
  }

  return (
    <PlanningCard title="Jours fériés" lead="Ceux de votre département.">
      <Checkbox
        label="Fermer les jours fériés"
        checked={closed}
        onChange={({ target }) => choose(target.checked)}
      />
      {closed && (
        <div>
          <ul>
            {holidays.slice(0, all ? undefined : SHOWN_AT_FIRST).map((holiday) => (
              <li key={holiday.name + holiday.date} className={styles.row}>
                <div>
                  <strong>{holiday.name}</strong>
                  <p className={styles.muted}>{formatDays(holiday.date, holiday.date, today)}</p>
                </div>
                {control(holiday)}
              </li>
            ))}
          </ul>
          <Button variant="ghost" size="sm" fullWidth onClick={() => setAll(!all)}>
            {all ? 'Voir moins' : 'Voir toute l’année'}
          </Button>
        </div>
      )}
      {opening && (
        <ExceptionDialog initial={opening} team={team} onClose={() => setOpening(undefined)} />
      )}
    </PlanningCard>
  );
}
