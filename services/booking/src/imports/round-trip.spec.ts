import { clientRecordRoutes, loyaltyRoutes, spreadsheetRoutes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { openImports } from '../../test/imports';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const EXPORTS = {
  clients: spreadsheetRoutes.exportClients,
  appointments: spreadsheetRoutes.exportAppointments,
  loyalty: spreadsheetRoutes.exportLoyalty,
};

/** Ids differ from one establishment to another, and may decide the order. */
const linesOf = (file: Uint8Array) =>
  String(file)
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'id')
    .split('\r\n')
    .sort();

it('gives another establishment the same exports, and adds nothing to its own', async () => {
  const salon = await openImports(booking);
  await salon.ask(loyaltyRoutes.updateLoyaltyProgramme, { body: { enabled: true } });
  const zoe = await salon.add({
    firstName: 'Zoé',
    lastName: 'Lœuillet',
    phone: '0199001234',
    birthday: '1990-02-14',
  });
  const twins = [await salon.add({ firstName: '=1+1' }), await salon.add({ firstName: '=1+1' })];
  await salon.edit(zoe, { blocked: true, marketingConsent: { given: true, source: 'phone' } });
  await salon.ask(clientRecordRoutes.addClientNote, {
    params: zoe,
    body: { text: 'Frange ;\n« courte »' },
  });
  await salon.visit(zoe, 4250);
  await salon.visit(twins[0], 2800, 'no_show');
  await salon.visit(twins[1], 2800, 'cancelled');
  const serviceIds = [salon.cut, await salon.addService({ title: 'Soin', priceCents: 1500 })];
  await salon.bookIn(twins[1], '03-10 10:00', {
    staffId: salon.b,
    serviceIds,
    durationMinutes: 75,
    teamNotes: 'Café',
  });
  await salon.ask(loyaltyRoutes.giveLoyaltyBonus, { params: twins[1] });

  const other = await openImports(booking);
  for (const [kind, route] of Object.entries(EXPORTS)) {
    const file = await salon.ask(route);
    const { counts, rows } = await salon.run(kind, file);
    expect(counts.unchanged).toBe(rows);
    await other.run(kind, file);
    expect(linesOf(await other.ask(route))).toEqual(linesOf(file));
  }
  expect(await other.records()).toHaveLength(3);
});
