import { useSession } from '@belle-heure/remote-kit';
import { EmptyState, SelectField } from '@belle-heure/ui';
import { CalendarOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../dashboard/loaded';
import { TabHeader } from '../dashboard/tab-header';
import planning from '../planning/planning.module.css';
import styles from './calendars.module.css';
import { FeedCard } from './feed-card';
import { OutsideCard } from './outside-card';
import { useCalendars } from './queries';

export function CalendarsTab(): ReactElement {
  const query = useCalendars();
  const session = useSession();
  const [params, setParams] = useSearchParams();
  const wanted = params.get('staff') ?? (session.status === 'signed-in' && session.user.staffId);

  return (
    <section>
      <TabHeader title="Calendriers" count="Google Agenda, iPhone, Outlook…" />
      <Loaded query={query} errorTitle="Vos calendriers n’ont pas pu être chargés" size="tall">
        {({ timeZone, members }) => {
          const member = members.find(({ staffId }) => staffId === wanted) ?? members[0];
          if (!member) return <EmptyState icon={CalendarOff} title="Personne n’est à l’agenda" />;
          return (
            <div className={planning.stack}>
              {members.length > 1 && (
                <SelectField
                  label="Personne"
                  className={styles.person}
                  value={member.staffId}
                  onChange={({ target }) => setParams({ tab: 'calendars', staff: target.value })}
                >
                  {members.map(({ staffId, name, calendars }) => (
                    <option key={staffId} value={staffId}>
                      {name}
                      {calendars.some(({ failure }) => failure) && ' (agenda externe en échec)'}
                    </option>
                  ))}
                </SelectField>
              )}
              <div key={member.staffId} className={planning.stack}>
                <FeedCard member={member} />
                <OutsideCard member={member} timeZone={timeZone} />
              </div>
            </div>
          );
        }}
      </Loaded>
    </section>
  );
}
