import type { AgendaDays } from '@belle-heure/contracts';
import { Button, IconButton, VisuallyHidden } from '@belle-heure/ui';
import { CalendarOff, Plus, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { agendaHref, type AgendaAddress } from './agenda-address';
import { DatePager } from './date-pager';
import styles from './toolbar.module.css';

const VIEWS = [
  { label: 'Jour', view: undefined },
  { label: 'Semaine', view: 'week' },
] as const;

interface ToolbarProps {
  agenda: AgendaDays;
  address: AgendaAddress;
  onAdd: (kind: 'booking' | 'block') => void;
}

export function Toolbar({ agenda, address, onAdd }: ToolbarProps): ReactElement {
  const navigate = useNavigate();
  return (
    <div className={styles.toolbar}>
      <div className={styles.row}>
        <DatePager address={address} today={agenda.today} />
      </div>
      <div className={styles.row}>
        <nav aria-label="Affichage" className={styles.views}>
          {VIEWS.map(({ label, view }) => (
            <Link
              key={label}
              to={agendaHref({ ...address, view })}
              aria-current={view === address.view || undefined}
            >
              {label}
            </Link>
          ))}
        </nav>
        {agenda.staff.length > 1 && (
          <select
            aria-label="Agenda de"
            className={styles.staff}
            value={address.staff ?? ''}
            onChange={({ target }) =>
              void navigate(agendaHref({ ...address, staff: target.value }))
            }
          >
            <option value="">Équipe</option>
            {agenda.staff.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
        <div className={styles.actions}>
          <IconButton icon={Printer} label="Imprimer" onClick={() => print()} />
          <IconButton icon={CalendarOff} label="Bloquer du temps" onClick={() => onAdd('block')} />
          <Button icon={Plus} className={styles.add} onClick={() => onAdd('booking')}>
            <VisuallyHidden>Nouveau rendez-vous</VisuallyHidden>
            <span aria-hidden className={styles.addLabel}>
              Rendez-vous
            </span>
          </Button>
        </div>
      </div>
    </div>
  );
}
