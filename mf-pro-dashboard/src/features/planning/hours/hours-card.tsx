import type { StaffMember, WeeklyHours } from '@belle-heure/contracts';
import { Alert } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { tabAddress } from '../../dashboard/tab-address';
import { PlanningCard } from '../planning-card';
import { SettingsForm } from '../settings-form';
import { useWeekDraft } from './use-week-draft';
import { WeekField } from './week-field';

export function HoursCard(props: { hours: WeeklyHours; team: StaffMember[] }): ReactElement {
  const draft = useWeekDraft(props.hours);
  const apart = props.team.filter(({ active, hours }) => active && hours).map(({ name }) => name);
  return (
    <PlanningCard
      title="Horaires d’ouverture"
      lead="Écrivez 9h, 9h30 ou 09:30. Pour une pause, ajoutez une seconde plage."
    >
      <SettingsForm
        read={() => {
          const hours = draft.read();
          return hours && { hours };
        }}
      >
        <WeekField draft={draft} offLabel="Fermé" />
        {apart.length > 0 && (
          <Alert>
            Les horaires de {new Intl.ListFormat('fr').format(apart)} se règlent à part, dans{' '}
            <Link to={tabAddress('team')}>l’équipe</Link>.
          </Alert>
        )}
      </SettingsForm>
    </PlanningCard>
  );
}
