import { formatDuration, formatEuros } from '@belle-heure/locale';
import { Button } from '@belle-heure/ui';
import { Plus } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useAgendaIfAny } from '../establishment/queries';
import { StaffSelect } from './staff-select';
import { performersOf, type Visit } from './visit';
import type { VisitChoice } from './visit-address';
import styles from './visit-options.module.css';

const ExtrasDialog = lazy(() => import('./extras-dialog'));

interface VisitOptionsProps {
  visit: Visit;
  staffId: string | undefined;
  onChoose: (changes: Partial<VisitChoice>) => void;
}

/** What may be changed before choosing a time. None of it has to be. */
export function VisitOptions(props: VisitOptionsProps): ReactElement {
  const { visit, onChoose } = props;
  const [adding, setAdding] = useState(false);
  const several = visit.services.length > 1;
  return (
    <div className={styles.options}>
      <Suspense>
        <Performers {...props} />
      </Suspense>
      {several && (
        <ul aria-label="Prestations du rendez-vous" className={styles.services}>
          {visit.services.map(({ id, title, durationMinutes, priceCents }, rank) => (
            <li key={`${id}:${rank}`}>
              <span>
                {title} <small>{formatDuration(durationMinutes)}</small>
              </span>{' '}
              {formatEuros(priceCents)}
            </li>
          ))}
        </ul>
      )}
      <Button
        variant="ghost"
        size="sm"
        icon={Plus}
        className={styles.add}
        onClick={() => setAdding(true)}
      >
        {several ? 'Ajouter ou retirer une prestation' : 'Ajouter une prestation'}
      </Button>
      {adding && (
        <Suspense>
          <ExtrasDialog visit={visit} onChoose={onChoose} onClose={() => setAdding(false)} />
        </Suspense>
      )}
    </div>
  );
}

/** It reads what the opening hours read, so it is in the server's HTML at no further cost. */
function Performers({ visit, staffId, onChoose }: VisitOptionsProps): ReactElement | null {
  const team = useAgendaIfAny(visit.provider.id)?.staff ?? [];
  if (team.length < 2) return null;
  return (
    <StaffSelect
      staff={performersOf(visit.services, team)}
      staffId={staffId}
      onChange={(id) => onChoose({ staffId: id })}
    />
  );
}
