import { plural } from '@belle-heure/locale';
import { Alert, Button } from '@belle-heure/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TabHeader } from '../dashboard/tab-header';
import { NotLoaded } from '../planning/not-loaded';
import planning from '../planning/planning.module.css';
import { useAgendaSettings, usePlanningQuery, useTeam } from '../planning/queries';
import { StrandedBookings } from '../planning/stranded/stranded-bookings';
import { MemberCard } from './member-card';
import { MemberDialog } from './member-dialog';

export function TeamTab(): ReactElement {
  const queries = [useTeam(), useAgendaSettings()] as const;
  const [team, usualHours] = [queries[0].data?.items, queries[1].data?.hours];
  const accesses = usePlanningQuery('access', (api, signal) =>
    api('GET /api/identity/pro/staff-access', { signal }),
  );
  const [adding, setAdding] = useState(false);

  return (
    <section>
      <TabHeader
        title="Équipe"
        count={
          team && `${plural(team.filter(({ active }) => active).length, 'personne')} à l’agenda`
        }
      >
        {usualHours && (
          <Button icon={Plus} onClick={() => setAdding(true)}>
            Ajouter une personne
          </Button>
        )}
      </TabHeader>
      <div className={planning.stack}>
        <StrandedBookings />
        {accesses.isError && (
          <Alert tone="warning">
            Les accès de l’équipe n’ont pas pu être chargés.{' '}
            <Button variant="ghost" size="sm" onClick={() => void accesses.refetch()}>
              Recharger les accès
            </Button>
          </Alert>
        )}
        {team && usualHours ? (
          <ul aria-label="Équipe" className={planning.stack}>
            {team.map((member) => (
              <MemberCard
                key={member.id}
                member={member}
                team={team}
                usualHours={usualHours}
                accesses={accesses.data?.items}
              />
            ))}
          </ul>
        ) : (
          <NotLoaded queries={[...queries]} errorTitle="Votre équipe n’a pas pu être chargée" />
        )}
        {team?.length === 1 && (
          <p className={planning.muted}>
            Vous travaillez à plusieurs&nbsp;? Chaque personne ajoutée a sa colonne dans l’agenda,
            et vos clients peuvent la choisir.
          </p>
        )}
      </div>
      {adding && usualHours && (
        <MemberDialog usualHours={usualHours} onClose={() => setAdding(false)} />
      )}
    </section>
  );
}
