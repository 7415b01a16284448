import { bookingProRoutes, importRoutes as routes } from '@belle-heure/contracts';
import { eventually, type TestService } from '@belle-heure/testing';
import { openFile } from './client-file';

export const csv = (...lines: string[]) => Buffer.from(lines.join('\r\n'));

/** A salon, with the moves of an import. */
export async function openImports(booking: TestService) {
  const salon = await openFile(booking);
  const { ask } = salon;
  const prepare = (kind: string, file: Uint8Array, query = {}) =>
    ask(routes.prepareImport, { query: { kind, ...query }, file });
  const start = ({ id }, body = {}) => ask(routes.startImport, { params: { id }, body });

  async function until({ id }, status: string) {
    let run;
    await eventually(async () => {
      run = await ask(routes.getImport, { params: { id } });
      expect(run.status).toBe(status);
    });
    return run;
  }

  async function undo(run) {
    await ask(routes.undoImport, { params: { id: run.id } });
    const { removed, kept } = (await until(run, 'undone')).undo;
    const byThing = (tally) => Object.fromEntries(tally.map(({ thing, count }) => [thing, count]));
    return { removed: byThing(removed), kept: byThing(kept) };
  }

  async function bookings() {
    const { items } = await ask(bookingProRoutes.listProBookings, { query: { pageSize: 100 } });
    return items.toSorted((a, b) => a.startsAt.localeCompare(b.startsAt));
  }

  return {
    ...salon,
    prepare,
    start,
    until,
    undo,
    bookings,
    questions: ({ id }) => ask(routes.getImportQuestions, { params: { id } }),
    team: async () => (await ask(bookingProRoutes.listStaff)).items,
    run: async (kind: string, file: Uint8Array, choices = {}) =>
      until(await start(await prepare(kind, file), choices), 'done'),
  };
}
