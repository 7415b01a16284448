import type { AgendaBlock, BlockEdit, NewBlock } from '@belle-heure/contracts';
import { EventPublisher, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { BusyRange } from '../availability/busy-range.entity';
import { MINUTE_MS } from '../availability/ranges';
import { AgendaWriter } from '../bookings/agenda-writer';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { admit } from './admit';
import { Block } from './block.entity';
import { blockChanged } from './desk-refusals';
import { startsOf, startWithinReach } from './desk-times';
import { findBlock, toAgendaBlock, type PlacedBlock } from './find-blocks';

/** Saves the busy ranges of blocks, new or moved. Blocked time may lie outside the hours. */
async function hold(
  agenda: LockedAgenda,
  blocks: PlacedBlock[],
  override?: boolean,
): Promise<void> {
  const claims = blocks.map((block) => ({ ...block, needs: [{ ...block, travelMinutes: 0 }] }));
  const forced = await admit(agenda, claims, { override, withinHours: false });
  const ranges = blocks.map(({ id, staffId, start, end }) => ({
    id,
    staffId,
    startsAt: new Date(start),
    endsAt: new Date(end),
    forced: forced.has(id),
  }));
  await agenda.manager.upsert(BusyRange, ranges, ['id']);
}

@Injectable()
export class BlocksService {
  constructor(
    private readonly writer: AgendaWriter,
    private readonly events: EventPublisher,
  ) {}

  create(pro: Professional, request: NewBlock): Promise<AgendaBlock[]> {
    const { staffId, durationMinutes, label = null, repeat } = request;
    return this.write(pro, async (agenda) => {
      const first = startWithinReach(request.startsAt, agenda.now);
      const common = { staffId, label, seriesId: repeat ? randomUUID() : null, version: 1 };
      const blocks = startsOf(first, repeat, agenda.salon.timeZone).map((start) => ({
        ...common,
        id: randomUUID(),
        start,
        end: start + durationMinutes * MINUTE_MS,
      }));
      await hold(agenda, blocks, request.override);
      await agenda.manager.insert(Block, blocks);
      return blocks.map(toAgendaBlock);
    });
  }

  edit(pro: Professional, id: string, edit: BlockEdit): Promise<AgendaBlock> {
    return this.write(pro, async (agenda) => {
      const old = await findBlock(agenda.manager, agenda.salon, id);
      if (old.version !== edit.expectedVersion) throw blockChanged();
      const { staffId = old.staffId, label = old.label, startsAt, durationMinutes } = edit;
      const start = startsAt ? startWithinReach(startsAt, agenda.now) : old.start;
      const end = start + (durationMinutes ? durationMinutes * MINUTE_MS : old.end - old.start);
      const block = { ...old, staffId, label, start, end, version: old.version + 1 };
      const takesNoNewTime = staffId === old.staffId && old.start <= start && end <= old.end;
      await hold(agenda, [block], edit.override || takesNoNewTime);
      await agenda.manager.update(Block, { id }, { label, version: block.version });
      return toAgendaBlock(block);
    });
  }

  remove(pro: Professional, id: string, scope: 'one' | 'following'): Promise<void> {
    return this.write(pro, async ({ manager, salon }) => {
      const { seriesId, start } = await findBlock(manager, salon, id);
      await manager.query(
        `DELETE FROM booking.busy_range r USING booking.block k
         WHERE r.id = k.id AND (k.id = $1 OR (k.series_id = $2 AND r.starts_at > $3))`,
        [id, scope === 'following' ? seriesId : null, new Date(start)],
      );
    });
  }

  private write<Result>(
    { providerId }: Professional,
    work: (agenda: LockedAgenda) => Promise<Result>,
  ): Promise<Result> {
    return this.writer.write(providerId, async (agenda) => {
      const result = await work(agenda);
      await this.events.publish(agenda.manager, 'booking.agenda.changed', { id: providerId });
      return result;
    });
  }
}
