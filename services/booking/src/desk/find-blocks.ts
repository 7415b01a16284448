import type { AgendaBlock } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import type { Range } from '../availability/ranges';
import type { Block } from './block.entity';
import { blockNotFound } from './desk-refusals';
import { toSpan } from './desk-times';

export interface PlacedBlock extends Block, Range {
  staffId: string;
}

const BLOCKS_OF_TEAM = `
  SELECT k.id, k.label, k.series_id AS "seriesId", k.version, r.staff_id AS "staffId",
         date_part('epoch', r.starts_at) * 1000 AS start, date_part('epoch', r.ends_at) * 1000 AS end
  FROM booking.block k JOIN booking.busy_range r USING (id)
  WHERE r.staff_id = ANY ($1)`;

const teamOf = ({ staff }: Salon): string[] => staff.map(({ id }) => id);

export function findBlocks(
  manager: EntityManager,
  salon: Salon,
  { start, end }: Range,
): Promise<PlacedBlock[]> {
  // No block lasts over a day, which bounds the part of the index that is read.
  return manager.query(
    `${BLOCKS_OF_TEAM} AND r.starts_at < $3
       AND r.ends_at > $2 AND r.ends_at < $3::timestamptz + interval '24 hours'
     ORDER BY r.starts_at, k.id`,
    [teamOf(salon), new Date(start), new Date(end)],
  );
}

export async function findBlock(
  manager: EntityManager,
  salon: Salon,
  id: string,
): Promise<PlacedBlock> {
  const [block] = await manager.query<PlacedBlock[]>(`${BLOCKS_OF_TEAM} AND k.id = $2`, [
    teamOf(salon),
    id,
  ]);
  if (!block) throw blockNotFound();
  return block;
}

export function toAgendaBlock(block: PlacedBlock): AgendaBlock {
  const { id, staffId, label, seriesId, version } = block;
  return { id, staffId, ...toSpan(block), label, seriesId, version };
}
