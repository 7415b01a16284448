import type { OutsideCalendar } from '@belle-heure/contracts';
import { Checkbox } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { usePlanningAction } from '../planning/use-planning-action';

export const ALL_DAY_LABEL =
  'Bloquer aussi les journées entières marquées «\u00a0disponible\u00a0»';

export function AllDayToggle({ calendar }: { calendar: OutsideCalendar }): ReactElement {
  const [wanted, setWanted] = useState(calendar.countAllDay);
  const save = usePlanningAction((api, countAllDay: boolean) =>
    api('PATCH /api/booking/pro/calendars/:id', {
      params: { id: calendar.id },
      body: { countAllDay },
    }),
  );
  return (
    <Checkbox
      label={ALL_DAY_LABEL}
      checked={save.busy ? wanted : calendar.countAllDay}
      onChange={({ target }) => {
        if (save.busy) return;
        setWanted(target.checked);
        save.run(target.checked);
      }}
    />
  );
}
