import type { ReactElement } from 'react';
import { TabHeader } from '../dashboard/tab-header';
import { ExceptionsCard } from './exceptions/exceptions-card';
import { HolidaysCard } from './exceptions/holidays-card';
import { HoursCard } from './hours/hours-card';
import { NotLoaded } from './not-loaded';
import styles from './planning.module.css';
import { PolicyCard } from './policy-card';
import { useAgendaSettings, usePlanning, useTeam } from './queries';
import { StrandedBookings } from './stranded/stranded-bookings';

export function PlanningTab(): ReactElement {
  const queries = [useAgendaSettings(), usePlanning(), useTeam()] as const;
  const [{ data: settings }, { data: planning }, { data: team }] = queries;
  return (
    <section>
      <TabHeader
        title="Planning"
        count="Quand vos clients peuvent réserver, et à quelles conditions."
      />
      <div className={styles.stack}>
        <StrandedBookings />
        {settings && planning && team ? (
          <div className={styles.columns}>
            <div className={styles.stack}>
              <HoursCard hours={settings.hours} team={team.items} />
              <ExceptionsCard planning={planning} team={team.items} />
            </div>
            <div className={styles.stack}>
              <HolidaysCard settings={settings} planning={planning} team={team.items} />
              <PolicyCard policy={settings.policy} />
            </div>
          </div>
        ) : (
          <NotLoaded queries={[...queries]} errorTitle="Votre planning n’a pas pu être chargé" />
        )}
      </div>
    </section>
  );
}
