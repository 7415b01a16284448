import { isDate } from '@belle-heure/contracts';
import { addDays, formatDay, weekdayOf, WEEKDAYS } from '@belle-heure/locale';
import { Button, IconButton } from '@belle-heure/ui';
import { ChevronDown, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { agendaHref, type AgendaAddress } from './agenda-address';
import styles from './toolbar.module.css';

/** `8 – 14 mars`, or `29 mars – 4 avril`. */
function weekTitle(date: string): string {
  const monday = addDays(date, -WEEKDAYS.indexOf(weekdayOf(date)));
  const [[day, month] = [], [lastDay, lastMonth] = []] = [monday, addDays(monday, 6)].map((end) =>
    formatDay(end, 'dated').split(' '),
  );
  return `${day}${month === lastMonth ? '' : ` ${month}`} – ${lastDay} ${lastMonth}`;
}

interface DatePagerProps {
  address: AgendaAddress;
  today: string;
}

export function DatePager({ address, today }: DatePagerProps): ReactElement {
  const navigate = useNavigate();
  const { date = today, view } = address;
  const step = view ? 7 : 1;
  const year = date.slice(0, 4);
  const show = (shown?: string): void => void navigate(agendaHref({ ...address, date: shown }));
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label={view ? 'Semaine précédente' : 'Jour précédent'}
        onClick={() => show(addDays(date, -step))}
      />
      <IconButton
        icon={ChevronRight}
        label={view ? 'Semaine suivante' : 'Jour suivant'}
        onClick={() => show(addDays(date, step))}
      />
      <div className={styles.date}>
        <h2 aria-live="polite">
          {view ? weekTitle(date) : formatDay(date)}
          {!today.startsWith(year) && ` ${year}`}
        </h2>
        <ChevronDown size={16} aria-hidden />
        <input
          type="date"
          aria-label="Aller à une date"
          value={date}
          onClick={({ currentTarget }) => currentTarget.showPicker()}
          onChange={({ target }) => isDate(target.value) && show(target.value)}
        />
      </div>
      <Button variant="secondary" size="sm" className={styles.today} onClick={() => show()}>
        Aujourd’hui
      </Button>
    </>
  );
}
