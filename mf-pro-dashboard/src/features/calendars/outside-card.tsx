import {
  CALENDAR_REFRESH_MINUTES,
  MAX_OUTSIDE_CALENDARS,
  type MemberCalendars,
} from '@belle-heure/contracts';
import { Button } from '@belle-heure/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PlanningCard } from '../planning/planning-card';
import planning from '../planning/planning.module.css';
import { AddCalendarDialog } from './add-calendar-dialog';
import { CalendarRow } from './calendar-row';

interface OutsideCardProps {
  member: MemberCalendars;
  timeZone: string;
}

export function OutsideCard({ member, timeZone }: OutsideCardProps): ReactElement {
  const { staffId, calendars } = member;
  const [adding, setAdding] = useState(false);

  return (
    <PlanningCard
      title="Agendas externes"
      lead={`Les heures prises dans un autre agenda ne sont plus proposées aux clients. Une adresse est relue toutes les ${CALENDAR_REFRESH_MINUTES}\u00a0minutes. Nous gardons les horaires, jamais les titres.`}
    >
      {calendars.length > 0 ? (
        <ul aria-label="Agendas externes" className={planning.stack}>
          {calendars.map((calendar) => (
            <CalendarRow key={calendar.id} calendar={calendar} timeZone={timeZone} />
          ))}
        </ul>
      ) : (
        <p>Aucun agenda externe pour le moment.</p>
      )}
      {calendars.length < MAX_OUTSIDE_CALENDARS ? (
        <Button
          variant="secondary"
          icon={Plus}
          className={planning.action}
          onClick={() => setAdding(true)}
        >
          Ajouter un agenda
        </Button>
      ) : (
        <p className={planning.muted}>
          Une personne peut avoir {MAX_OUTSIDE_CALENDARS}&nbsp;agendas externes. Retirez-en un pour
          en ajouter un autre.
        </p>
      )}
      {adding && <AddCalendarDialog staffId={staffId} onClose={() => setAdding(false)} />}
    </PlanningCard>
  );
}
