import { importRoutes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { announceAccount } from '../../test/client-file';
import { csv, openImports } from '../../test/imports';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const VISITS = 'Date;Prénom;Nom;Email;Prestation;Collaborateur;Statut';
const ZOE = 'Zoé;Lœuillet;zoe@example.org;Coupe';

it('adds the appointment that took the place of a cancelled one', async () => {
  const salon = await openImports(booking);
  await salon.run('appointments', csv(VISITS, `09/03/2027 10:00;${ZOE};A;Annulé`));
  const run = await salon.run('appointments', csv(VISITS, `09/03/2027 10:00;${ZOE};B;Confirmé`));
  expect(run.counts).toMatchObject({ added: 1, unchanged: 0 });
  expect(await salon.times('03-09', { staffId: salon.b })).not.toContain('10:00');
});

it('keeps apart two people who share only a first name and a filler address', async () => {
  const salon = await openImports(booking);
  const rows = ['Marie;Dupont;0199001111', 'Marie;Durand;0199002222', 'Marie;Morel;0199001111'];
  for (const row of rows) {
    await salon.run('clients', csv('Prénom;Nom;Téléphone;Email', `${row};accueil@salon.example`));
  }
  const names = (await salon.records()).map(({ lastName }) => lastName);
  expect(names.sort()).toEqual(['Dupont', 'Durand']);
});

it('brings back neither the visits nor the record of someone who erased their account', async () => {
  const salon = await openImports(booking);
  const zoe = await booking.tokens.user();
  const email = `${zoe.username}@test.example`;
  await announceAccount(booking, zoe, { firstName: 'Zoé', lastName: 'Lœuillet', email });
  const rows = ['09/02/2027', '09/03/2027'].map(
    (day) => `${day} 10:00;Zoé;Lœuillet;${email};Coupe;A;`,
  );
  await salon.run('appointments', csv(VISITS, ...rows));
  await booking.deleteAccount(zoe);

  const again = await salon.run('appointments', csv(VISITS, ...rows));
  expect(again.counts).toMatchObject({ added: 0, unchanged: 2, newClients: 0 });
  expect(await booking.traces(email)).toEqual([]);
});

it('keeps, when appointments are undone, the clients whom another file lists', async () => {
  const salon = await openImports(booking);
  const visits = await salon.run('appointments', csv(VISITS, `09/03/2027 10:00;${ZOE};B;`));
  await salon.run('clients', csv('Prénom;Nom;Email', 'Zoé;Lœuillet;zoe@example.org'));
  expect(await salon.undo(visits)).toEqual({ removed: { appointment: 1 }, kept: { client: 1 } });
  expect(await salon.records()).toHaveLength(1);
});

it('adds another length of an imported service, and not another price', async () => {
  const salon = await openImports(booking);
  await salon.run('services', csv('Prestation;Prix;Durée', 'Soin;25;30'));
  const run = await salon.run('services', csv('Prestation;Prix;Durée', 'Soin;27;30', 'Soin;45;60'));
  expect(run.counts).toMatchObject({ added: 1, unchanged: 1 });
});

it('refuses an answer whose text cannot be stored', async () => {
  const salon = await openImports(booking);
  const { id } = await salon.prepare('appointments', csv(VISITS, `09/03/2027 10:00;${ZOE};B;`));
  const body = { services: [{ title: '\0', serviceId: salon.cut }] };
  const reply = await booking.call(importRoutes.startImport, {
    as: salon.owner,
    params: { id },
    body,
  });
  expect(Object.keys(reply.body.errors)).toEqual(['services.0.title']);
});
