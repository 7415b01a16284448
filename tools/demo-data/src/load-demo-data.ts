import { DEFAULT_TIME_ZONE, wallTimeIn } from '@belle-heure/locale';
import { ADMIN_EMAIL, DEMO_PASSWORD } from './accounts';
import { signInAdmin } from './admin';
import { fillAdminInbox } from './admin-inbox';
import { bookComingVisits, bookPastVisits, closePastVisits, DAYS_OF_HISTORY } from './agendas';
import { publishArticles } from './blog';
import { signUpClients } from './clients';
import { talkInThePast, talkToday } from './conversations';
import { chooseFavourites } from './favourites';
import { inParallel } from './in-parallel';
import { uploadInvoices } from './invoices';
import { takePhoneBookings } from './phone-bookings';
import { fillGallery } from './photos';
import { featureSalons } from './placements';
import { referNewcomers } from './referrals';
import { reviewVisits } from './reviews';
import { openSalons, showcaseOf } from './salons';
import { annotateClients, organiseShowcase } from './showcase';
import type { DemoTarget } from './target';
import { verifySalons } from './verifications';

const DAY_MS = 86_400_000;

/**
 * Fills empty services with fictitious salons, clients and visits, through their own routes.
 * Everyone signs up some weeks ago and books the past from there; the clock then returns to today.
 */
export async function loadDemoData(target: DemoTarget): Promise<void> {
  const { now } = target;
  await target.setClock(new Date(now.getTime() - DAYS_OF_HISTORY * DAY_MS));
  const [clients, salons] = await Promise.all([
    signUpClients(target),
    openSalons(target),
    target.createAdmin(ADMIN_EMAIL, DEMO_PASSWORD),
  ]);
  const [demoClient, ...others] = clients;
  if (!demoClient) throw new Error('The demo has no client.');
  const clientele = { demoClient, others };
  await target.settle();
  const showcase = showcaseOf(salons);
  const today = wallTimeIn(now, DEFAULT_TIME_ZONE).date;
  await organiseShowcase(showcase, today);
  await talkInThePast(clientele, salons);
  const pastVisits = await inParallel(salons, (salon) => bookPastVisits(salon, clientele, now));

  await target.setClock(now);
  await inParallel([...clients, ...salons.map(({ owner }) => owner)], (caller) => caller.refresh());
  const visitsBySalon = await inParallel(salons, async (salon, index) => {
    const visits = await closePastVisits(salon, pastVisits[index] ?? []);
    await bookComingVisits(salon, clientele, now);
    return visits.map((visit) => ({ ...visit, salon }));
  });
  const completed = visitsBySalon.flat();
  await takePhoneBookings(showcase, today, now);
  await annotateClients(showcase);
  await Promise.all([uploadInvoices(completed, demoClient), referNewcomers(target, showcase)]);
  await target.settle();
  await reviewVisits(target, completed, demoClient);
  await talkToday(clientele, salons);
  const admin = await signInAdmin(target);
  await Promise.all([publishArticles(admin, now), fillAdminInbox(target, clientele, salons)]);
  await verifySalons(admin, salons);
  await featureSalons(target, salons);
  await Promise.all([fillGallery(salons), chooseFavourites(demoClient, salons)]);
}
