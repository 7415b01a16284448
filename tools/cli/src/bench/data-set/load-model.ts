import { bookingClientRoutes, bookingProRoutes, identityRoutes } from '@belle-heure/contracts';
import {
  Caller,
  CLIENT_NAMES,
  DEMO_PASSWORD,
  Dice,
  fictitiousPhone,
  inParallel,
} from '@belle-heure/demo-data';
import { addDays, DEFAULT_TIME_ZONE, wallTimeIn } from '@belle-heure/locale';
import type { Stack } from '@belle-heure/stack';
import { BENCH_START, MARK } from './model';
import { openModelSalons, type ModelSalon } from './model-salons';

const CLIENTS = 100;
/** One salon in ten is much busier than the others. They make 1,000. */
const BOOKINGS = { busiest: 460, other: 60 };
const BOOKINGS_PER_CLIENT = 5;
const [DAYS_BEFORE, DAYS_AHEAD] = [30, 30];
const DAY_MS = 86_400_000;

function signUpClients({ urls }: Stack): Promise<Caller[]> {
  const dice = new Dice(0);
  const names = Array.from({ length: CLIENTS }, () => ({
    firstName: dice.pick(CLIENT_NAMES)[0],
    lastName: dice.pick(CLIENT_NAMES)[1] + MARK,
  }));
  return inParallel(names, async (name, rank) => {
    const client = new Caller(urls);
    const username = `client${rank}${MARK}`;
    client.session = await client.call(identityRoutes.signUp, {
      body: { email: `${username}@bench.example`, password: DEMO_PASSWORD, data: { username } },
    });
    await client.call(identityRoutes.updateProfile, {
      body: { ...name, phone: fictitiousPhone(2000 + rank) },
    });
    return client;
  });
}

/** Gives the ids of those that end before the benchmark starts. */
async function fillAgenda(
  { serviceIds, dice }: ModelSalon,
  clients: Caller[],
  count: number,
): Promise<string[]> {
  const today = wallTimeIn(BENCH_START, DEFAULT_TIME_ZONE).date;
  const regulars = dice.shuffle(clients).slice(0, count / BOOKINGS_PER_CLIENT);
  const past: string[] = [];
  for (let made = 0; made < count;) {
    const [client, id] = [dice.pick(regulars), dice.pick(serviceIds)];
    const date = addDays(today, dice.roll(DAYS_BEFORE + DAYS_AHEAD) - DAYS_BEFORE + 1);
    const { days } = await client.call(bookingClientRoutes.getAvailability, {
      query: { serviceIds: id, from: date, to: date },
    });
    const slots = days.flatMap((day) => day.slots);
    if (slots.length === 0) continue;
    const booking = await client.call(bookingClientRoutes.createBooking, {
      body: { serviceIds: [id], startsAt: dice.pick(slots).startsAt },
    });
    if (date < today) past.push(booking.id);
    made += 1;
  }
  return past;
}

/** Makes a thousandth of the full data set through the services' own routes. */
export async function loadModel(stack: Stack): Promise<void> {
  stack.setClock(new Date(BENCH_START.getTime() - DAYS_BEFORE * DAY_MS));
  const [clients, salons] = await Promise.all([signUpClients(stack), openModelSalons(stack)]);
  await stack.settle();
  const past = await inParallel(salons, (salon, rank) =>
    fillAgenda(salon, clients, rank === 0 ? BOOKINGS.busiest : BOOKINGS.other),
  );
  stack.setClock(BENCH_START);
  await inParallel(salons, async ({ owner }, rank) => {
    await owner.refresh();
    for (const [index, id] of (past[rank] ?? []).entries()) {
      const status = index % 12 === 11 ? 'cancelled' : 'completed';
      await owner.call(bookingProRoutes.setBookingStatus, { params: { id }, body: { status } });
    }
  });
}
