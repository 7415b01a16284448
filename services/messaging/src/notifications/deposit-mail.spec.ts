import { changed, PostOffice } from '../../test/post-office';

const office = new PostOffice();
const HELD = {
  amountCents: 1000,
  refundHours: 24,
  payBy: '2027-03-01T07:30:00.000Z',
  refundUntil: '2027-03-12T09:00:00.000Z',
  outcome: 'held',
  reason: null,
  binding: true,
};
const textFor = (person) => office.lastMail(person).text.replace(/\s+/g, ' ');

async function paidBooking() {
  const made = await office.firstBooking({ deposit: HELD });
  await office.publish(made.booked);
  await office.settled();
  async function end(by, status, outcome, reason) {
    const event = changed(made.booked, by, { status, deposit: { ...HELD, outcome, reason } });
    await office.publish(event, event);
    await office.settled();
  }
  return { ...made, end };
}

it('states the deposit, its terms and what is left to pay, then that it is lost', async () => {
  const { client, salon, end } = await paidBooking();
  expect(textFor(client)).toContain('si vous annulez d’ici le vendredi 12 mars');
  for (const reader of [client, salon])
    expect(textFor(reader)).toContain('24,90 € à régler sur place');
  await end('client', 'cancelled', 'kept', 'cancelled_late');
  expect(textFor(client)).toContain('vos arrhes de 10 € restent à l’établissement');
});

it('tells both sides what a salon that cancels still owes, and only then', async () => {
  const [owing, asked] = [await paidBooking(), await paidBooking()];
  await owing.end('professional', 'cancelled', 'returned', 'salon_cancelled');
  expect(textFor(owing.client)).toContain('il vous doit 10 € de plus');
  expect(office.subjects(owing.salon).slice(1)).toEqual([
    expect.stringContaining('Vous devez 10 € à Zoé'),
  ]);
  await asked.end('professional', 'cancelled', 'returned', 'agreed');
  expect(textFor(asked.client)).not.toContain('de plus');
  expect(office.subjects(asked.salon)).toHaveLength(1);
});

it('tells an absent client, once, that the deposit is kept', async () => {
  const { client, end } = await paidBooking();
  await end('professional', 'no_show', 'kept', 'no_show');
  expect(office.subjects(client).slice(1)).toEqual([expect.stringContaining('Arrhes conservées')]);
});

it('explains the refund of a late payment, and tells the salon when it fails', async () => {
  const { client, salon, booked } = await office.firstBooking();
  const { providerId, startsAt, timeZone } = booked.state;
  const about = { providerId, startsAt, timeZone, establishment: 'Atelier', title: 'Coupe' };
  const money = { amountCents: 1000, refundedCents: 0, status: 'paid', refund: 'due', late: true };
  for (const [version, news] of [
    [2, null],
    [3, 'refunded'],
    [3, 'refunded'],
    [4, 'refund-failed'],
  ]) {
    const state = { ...about, ...money, accountId: client.accountId, news };
    await office.messaging.receive('billing.deposit.changed', { id: booked.id, version, state });
    await office.settled();
  }
  expect(office.subjects(client)).toEqual([
    'Arrhes remboursées : Atelier',
    'Remboursement retardé : Atelier',
  ]);
  expect(textFor(client)).toContain('n’était plus retenu');
  expect(office.subjects(salon)).toEqual([expect.stringContaining('a échoué')]);
});
