import type { ImportRun } from '@belle-heure/contracts';
import { expect, test } from '@playwright/test';
import { setTimeout as delay } from 'node:timers/promises';
import { send } from '../access/table';
import { SiteApi, type Salon } from '../support/site-api';

const ROWS = 20_000;
const IMPORTS = '/api/booking/pro/imports';

const site = new SiteApi();
const dayAfter = (start: string, days: number): string =>
  new Date(Date.parse(start) + days * 86_400_000).toISOString().slice(0, 10);
const rowsOf = (heading: string, row: (index: number) => string): string =>
  [heading, ...Array.from({ length: ROWS }, (_, index) => row(index))].join('\r\n');

function person(index: number): string {
  const name = [...index.toString(26)].map((digit) =>
    String.fromCharCode(97 + parseInt(digit, 26)),
  );
  return `Léa;Du${name.join('')};063998${String(index % 10_000).padStart(4, '0')}`;
}

const FILES = {
  clients: rowsOf('Prénom;Nom;Téléphone;E-mail', (i) => `${person(i)};c${i}@vitesse.example`),
  appointments: rowsOf('Date;Heure;Prénom;Nom;Téléphone;Prestation;Collaborateur', (i) => {
    const start = `${dayAfter('2025-06-01', Math.floor(i / 30))};${9 + (i % 10)}:00`;
    return `${start};${person((i * 7) % 1800)};Coupe;${['Jo', 'Lou', 'Max'][Math.floor(i / 10) % 3]}`;
  }),
};

async function importFile(salon: Salon, kind: string, file: string): Promise<string> {
  const began = performance.now();
  const seconds = (): string => ((performance.now() - began) / 1000).toFixed(1);
  const reply = await send(`POST ${IMPORTS}`, { query: { kind }, file }, salon);
  const { id } = (await reply.json()) as ImportRun;
  const read = seconds();
  let run = await site.call<ImportRun>(`POST ${IMPORTS}/${id}/start`, {}, salon);
  while (run.status === 'running') {
    await delay(200);
    run = await site.call(`GET ${IMPORTS}/${id}`, undefined, salon);
  }
  expect(run.counts.added).toBe(ROWS);
  return `${kind}: read in ${read} s, stored at ${seconds()} s`;
}

test('20,000 rows are imported while another salon takes bookings', async () => {
  test.skip(!process.env.MEASURE_IMPORTS, 'A measurement, for an idle machine.');
  const [moving, other, client] = await Promise.all([
    site.createSalon(),
    site.createSalon(),
    site.createClient(),
  ]);
  const serviceId = await site.publishService(other);

  /** Books a slot and frees it, again and again. */
  async function bookDuring(work: Promise<string>): Promise<void> {
    const times: number[] = [];
    let ended = false;
    const result = work.finally(() => (ended = true));
    while (!ended) {
      const began = performance.now();
      const id = await site.book(client, serviceId, '2027-03-09T09:00:00Z');
      times.push(Math.round(performance.now() - began));
      await site.call(`PUT /api/booking/pro/bookings/${id}/status`, { status: 'cancelled' }, other);
      await delay(200);
    }
    times.sort((a, b) => a - b);
    const median = times[Math.floor(times.length / 2)];
    console.log(
      `${await result}; ${times.length} bookings, median ${median} ms, slowest ${times.at(-1)} ms`,
    );
  }

  await bookDuring(delay(5000, 'no import'));
  for (const [kind, file] of Object.entries(FILES))
    await bookDuring(importFile(moving, kind, file));
});
