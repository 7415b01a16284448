import { invoiceRoutes } from '@belle-heure/contracts';
import { formatDay, formatEuros, wallTimeIn } from '@belle-heure/locale';
import { textPdf } from '@belle-heure/stand-ins';
import type { DemoVisit } from './bookings';
import type { Caller } from './caller';
import type { DemoSalon } from './salons';

type Visit = DemoVisit & { salon: DemoSalon };

const OTHER_CLIENTS = 3;

/** The demo client has an invoice for each of their visits; the showcase salon has a few more. */
export async function uploadInvoices(completed: Visit[], demoClient: Caller): Promise<void> {
  const theirs = completed.filter(({ client }) => client === demoClient);
  const others = completed.filter(({ client, salon }) => salon.isShowcase && client !== demoClient);
  const visits = [...theirs, ...others.slice(0, OTHER_CLIENTS)].sort((a, b) =>
    a.booking.startsAt.localeCompare(b.booking.startsAt),
  );
  for (const [rank, { salon, booking }] of visits.entries()) {
    const { date } = wallTimeIn(booking.startsAt, booking.timeZone);
    const number = `${date.slice(0, 4)}-${String(rank + 101).padStart(4, '0')}`;
    const page = textPdf([
      salon.name,
      `Facture ${number} du ${formatDay(date, 'dated')}`,
      ...booking.lines.map(({ title }) => title),
      `Total TTC : ${formatEuros(booking.totalCents)}`,
      'Document fictif, sans valeur.',
    ]);
    const status = rank === visits.length - 1 ? 'pending' : 'paid';
    const query = {
      number,
      date,
      status,
      amountCents: booking.totalCents,
      bookingId: booking.id,
    } as const;
    await salon.owner.call(invoiceRoutes.uploadInvoice, { query, file: new Blob([page]) });
  }
}
