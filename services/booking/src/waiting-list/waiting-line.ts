import { In, IsNull, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { OfferRow, WaitingLine, WaitingRequestRow } from './waiting.entities';

const AT_ONCE = new Date(0);

/** A request, with the offers that it has had. */
export interface Waiter extends WaitingRequestRow {
  offers: OfferRow[];
}

export const openOfferOf = ({ offers }: Waiter): OfferRow | undefined =>
  offers.find(({ state }) => state === 'open');

export const serviceIdsOf = ({ services }: WaitingRequestRow): string[] =>
  services.map(({ id }) => id);

/** By day, and then in line. */
export async function findWaiters(
  manager: EntityManager,
  where: FindOptionsWhere<WaitingRequestRow> | FindOptionsWhere<WaitingRequestRow>[],
  window: { skip?: number; take?: number } = {},
): Promise<Waiter[]> {
  const order = { day: 'ASC', position: 'ASC', id: 'ASC' } as const;
  const requests = await manager.find(WaitingRequestRow, { where, order, ...window });
  if (requests.length === 0) return [];
  const offers = await manager.findBy(OfferRow, { requestId: In(requests.map(({ id }) => id)) });
  return requests.map((request) => ({
    ...request,
    offers: offers.filter(({ requestId }) => requestId === request.id),
  }));
}

export function findInLine(manager: EntityManager, providerId: string): Promise<Waiter[]> {
  return findWaiters(manager, { providerId, ending: IsNull() });
}

/** Null where nobody waits. The lock keeps a `wakeLine` from being lost while the line is served. */
export async function lockLine(manager: EntityManager, providerId: string): Promise<Date | null> {
  const [line] = await manager.query<Pick<WaitingLine, 'dueAt'>[]>(
    'SELECT due_at AS "dueAt" FROM booking.waiting_line WHERE id = $1 FOR UPDATE',
    [providerId],
  );
  return line?.dueAt ?? null;
}

export async function openLine(manager: EntityManager, providerId: string): Promise<void> {
  await manager.upsert(WaitingLine, { id: providerId, dueAt: AT_ONCE }, ['id']);
}

/** For a change, made outside `AgendaWriter.write`, that may free a slot or void an offer. */
export async function wakeLine(manager: EntityManager, providerId: string): Promise<void> {
  await manager.update(WaitingLine, { id: providerId }, { dueAt: AT_ONCE });
}
