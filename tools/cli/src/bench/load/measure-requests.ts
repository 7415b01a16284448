import { report } from '../../report';
import type { DataSets } from '../data-set/data-sets';
import { atLeast, atMost, rounded, shareOf, type Figure } from '../figures';
import { untilQuiet } from '../until-quiet';
import { availability, wantedServices, type Wanted } from '../workloads/availability';
import { bookings } from '../workloads/bookings';
import { adminLists, agenda } from '../workloads/lists';
import { search } from '../workloads/search';
import { measureBareServer } from './bare-server';
import { CONNECTIONS, drive, type Pace, type Workload } from './drive';
import { searchesByPgbench } from './pgbench';
import type { Site } from './site';

const [WARM_UP_SECONDS, SECONDS] = [12, 8];
const [WARM_UP_BOOKINGS, BOOKINGS] = [1500, 1000];
const P95_GROWTH = 1.5;

const WORKS = {
  day: 'One day’s slots',
  month: 'A month’s availability',
  search: 'Search by text and place',
  agenda: 'The agenda’s week',
  admin: 'Admin lists',
  adminSearch: 'Admin lists, searched by name',
  bookings: 'Bookings stored',
};
type Work = keyof typeof WORKS;

/** B divided by these is the goal. */
const GOALS = { day: 55, month: 125, bookings: 400, search: 100 };
const SHARE_OF_PGBENCH = 0.4;

async function read(site: Site, workload: Workload): Promise<Pace> {
  await drive(site.stack.url, { duration: WARM_UP_SECONDS }, site.signal, workload);
  return drive(site.stack.url, { duration: SECONDS }, site.signal, workload);
}

/**
 * The clock stops once every service has handled the last booking's event. The mail server is away
 * until then, since it would be on another machine: the mails wait in the outbox, and are timed next.
 */
async function book(site: Site, services: Wanted[]): Promise<Pace> {
  // Each connection prepares a request that it does not send.
  const spare = 4 * CONNECTIONS;
  const made = await bookings(site, services, WARM_UP_BOOKINGS + BOOKINGS + spare);
  const { stack, signal } = site;
  await stack.standIns?.process.stop();
  await drive(stack.url, { amount: WARM_UP_BOOKINGS }, signal, made.workload);
  await stack.settle();
  const started = performance.now();
  const pace = await drive(stack.url, { amount: BOOKINGS }, signal, made.workload);
  await stack.settle();
  const perSecond = (1000 * BOOKINGS) / (performance.now() - started);
  await made.verify();
  await stack.standIns?.process.start();
  report(`Their mails leave at ${Math.round(await site.mailsPerSecond(SECONDS))} a second`);
  return { ...pace, perSecond };
}

async function measureWorks(site: Site): Promise<Record<Work, Pace>> {
  const services = await wantedServices(site);
  await untilQuiet(site.signal);
  return {
    day: await read(site, availability(services, 1)),
    month: await read(site, availability(services, 30)),
    search: await read(site, await search(site)),
    agenda: await read(site, await agenda(site)),
    admin: await read(site, await adminLists(site, 'browse')),
    adminSearch: await read(site, await adminLists(site, 'search')),
    bookings: await book(site, services),
  };
}

/** Rates on the full data set, and how much slower its replies are than the tenth's. */
export async function measureRequests(sets: DataSets): Promise<Figure[]> {
  const tenth = await sets.use('tenth', measureWorks);
  const bareBefore = await measureBareServer(sets.signal);
  const { full, pgbench } = await sets.use('full', async (site) => ({
    full: await measureWorks(site),
    pgbench: await searchesByPgbench(site, await search(site), SECONDS),
  }));
  // With no site running, and the better of two: a low B would flatter every figure.
  const bare = Math.max(bareBefore, await measureBareServer(sets.signal));
  const works = Object.entries(WORKS) as [Work, string][];
  console.log(
    `\nB is ${Math.round(bare)} requests a second; pgbench, ${Math.round(pgbench)} searches`,
  );
  console.table(
    Object.fromEntries(
      works.map(([work, name]) => [
        name,
        {
          'a second, tenth': Math.round(tenth[work].perSecond),
          'a second, full': Math.round(full[work].perSecond),
          'p95 ms, tenth': rounded(tenth[work].p95),
          'p95 ms, full': rounded(full[work].p95),
        },
      ]),
    ),
  );
  return [
    ...(Object.entries(GOALS) as [Work, number][]).map(([work, goal]) =>
      shareOf(WORKS[work], full[work].perSecond, bare, goal),
    ),
    atLeast('Search, against pgbench', full.search.perSecond / pgbench, SHARE_OF_PGBENCH),
    ...works.map(([work, name]) =>
      atMost(`${name}: p95, full against tenth`, full[work].p95 / tenth[work].p95, P95_GROWTH),
    ),
  ];
}
