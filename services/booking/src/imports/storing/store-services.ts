import { MAX_SERVICES, type AcceptedRow, type ServiceFields } from '@belle-heure/contracts';
import { formatNumber } from '@belle-heure/locale';
import { randomUUID } from 'node:crypto';
import { Mark, SentService } from '../import.entities';
import { loadMenu, type MenuItem } from '../menu';
import { foldName } from '../survey';
import type { Outcome, Storer, Storing } from './storer';

type Row = AcceptedRow<'services'>;

const MENU_FULL = {
  rejection: `Un établissement peut proposer ${formatNumber(MAX_SERVICES)} services au maximum.`,
};

function fieldsOf({ settings, staffIdOf }: Storing, row: Row): ServiceFields {
  const { line, cells, warnings, rejection, mergedLines, reference, staffNames, ...fields } = row;
  const staffIds = [...new Set(staffNames?.flatMap((name) => staffIdOf(name) ?? []))];
  return {
    ...fields,
    status: row.status ?? (settings.publish ? 'published' : 'draft'),
    staffIds: staffIds.length > 0 ? staffIds : null,
  };
}

/** Services are catalogue's. They get their ids here, so that appointments need not wait for it. */
export const storeServices: Storer<'services'> = async (storing, rows) => {
  const { agenda, journal, run, events } = storing;
  const { manager } = agenda;
  const { providerId } = run;
  const keyOf = ({ reference, title, durationMinutes, priceCents, category }: Row): string =>
    journal.keyOf('service', reference ?? [foldName(title), durationMinutes, priceCents, category]);
  await journal.load(rows.map(keyOf));
  const menu = await loadMenu(manager, providerId);
  const ids = new Set(menu.map(({ id }) => id));
  const ownMarks = await manager.findBy(Mark, { importId: run.id, thing: 'service' });
  const own = new Set(ownMarks.map(({ targetId }) => targetId));
  // One file may give a title several lengths or prices.
  const earlier = menu
    .filter(({ id }) => !own.has(id))
    .map((service) => ({ ...service, title: foldName(service.title) }));
  const sent = new Set((await manager.findBy(SentService, { providerId })).map(({ id }) => id));

  /** What the salon wrote itself stands for its whole title; what a file gave, for one length. */
  function namesakeOf(row: Row): string | undefined {
    const title = foldName(row.title);
    const isSame = ({ id, version, durationMinutes }: MenuItem): boolean =>
      !sent.has(id) || version > 1 || durationMinutes === row.durationMinutes;
    return earlier.find((service) => service.title === title && isSame(service))?.id;
  }

  async function store(row: Row): Promise<Outcome> {
    const key = keyOf(row);
    const mark = journal.find(key);
    if (ids.has(mark?.targetId ?? '') || ids.has(row.reference ?? '')) return 'unchanged';
    const namesake = namesakeOf(row);
    if (!namesake && ids.size >= MAX_SERVICES) return MENU_FULL;
    // Its service has been deleted.
    if (mark) await manager.delete(Mark, { key });
    const id = namesake ?? randomUUID();
    journal.add({ key, thing: namesake ? 'link' : 'service', targetId: id });
    if (namesake) return 'unchanged';
    ids.add(id);
    const service = { id, providerId, fields: fieldsOf(storing, row), withdrawn: false };
    await manager.insert(SentService, service);
    await events.publish(manager, 'booking.service.imported', service);
    return 'added';
  }

  const outcomes: Outcome[] = [];
  for (const row of rows) outcomes.push(await store(row));
  return outcomes;
};
