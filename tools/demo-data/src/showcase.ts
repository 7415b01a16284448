import {
  clientRecordRoutes,
  deskRoutes,
  loyaltyRoutes,
  planningRoutes,
  quietPeriodRoutes,
} from '@belle-heure/contracts';
import { addDays, weekdayOf, WEEKDAYS } from '@belle-heure/locale';
import { CLIENT_NAMES } from './content/people';
import { CLIENT_NOTES, LOYALTY, QUIET_PERIODS } from './content/showcase';
import { localTime } from './local-time';
import type { DemoSalon } from './salons';

function mondayOf(date: string): string {
  return addDays(date, -WEEKDAYS.indexOf(weekdayOf(date)));
}

/** To be run before anything is booked, so that bookings fit around it and earn their points. */
export async function organiseShowcase(salon: DemoSalon, today: string): Promise<void> {
  const { owner, staffIds } = salon;
  const [first = '', second] = staffIds;
  const day = (offset: number): string => addDays(mondayOf(today), offset);
  await owner.call(quietPeriodRoutes.saveQuietPeriods, { body: { periods: QUIET_PERIODS } });
  await owner.call(loyaltyRoutes.updateLoyaltyProgramme, { body: LOYALTY });
  const absences = [
    { from: day(4), to: day(4), hours: [{ start: '14:00', end: '19:00' }], label: 'Formation' },
    { from: day(14), to: day(19), label: 'Congés' },
  ];
  for (const absence of absences) {
    await owner.call(planningRoutes.addException, {
      body: { kind: 'closed', staffId: second, ...absence },
    });
  }
  await owner.call(deskRoutes.createBlock, {
    body: {
      staffId: first,
      startsAt: localTime(day(3), '09:30'),
      durationMinutes: 60,
      label: 'Commandes et comptabilité',
      repeat: { everyWeeks: 1, count: 6 },
      // One of those days may be a public holiday.
      override: true,
    },
  });
}

export async function annotateClients({ owner }: DemoSalon): Promise<void> {
  for (const [rank, text] of CLIENT_NOTES.entries()) {
    const search = CLIENT_NAMES[rank]?.join(' ');
    const { items } = await owner.call(clientRecordRoutes.listClients, { query: { search } });
    for (const { id } of items) {
      await owner.call(clientRecordRoutes.addClientNote, { params: { id }, body: { text } });
    }
  }
}
