import type { ImportOverlap, ImportRejection, Page, Paging } from '@belle-heure/contracts';
import {
  Clock,
  csvStream,
  pageWindow,
  toPage,
  type CsvColumns,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { Readable } from 'node:stream';
import { DataSource, MoreThan } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { Booking } from '../bookings/booking.entity';
import { findRun } from './import-views';
import { Mark, Rejection } from './import.entities';

const order = { line: 'ASC' } as const;

function toRejection({ line, content }: Rejection): ImportRejection {
  return { line, ...(JSON.parse(content) as Omit<ImportRejection, 'line'>) };
}

/** The file's own columns come first, so that a choice of columns made for it still holds. */
function columnsFor(headers: string[]): CsvColumns<ImportRejection> {
  const columns: CsvColumns<ImportRejection> = {};
  const add = (header: string, cell: CsvColumns<ImportRejection>[string]): void => {
    // Keys must differ, and an object would move one that is a number to the front.
    if (header in columns || /^\d+$/.test(header)) add(`${header} `, cell);
    else columns[header] = cell;
  };
  headers.forEach((header, index) => add(header, ({ cells }) => cells[index]));
  add('Ligne d’origine', ({ line }) => line);
  add('Cause du rejet', ({ reason }) => reason);
  return columns;
}

/** What an import leaves for the salon to look at. */
@Injectable()
export class ReportsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async rejections(pro: Professional, id: string, paging: Paging): Promise<Page<ImportRejection>> {
    const { manager } = this.dataSource;
    await findRun(manager, pro.providerId, id);
    const search = { where: { importId: id }, order, ...pageWindow(paging) };
    const [rows, total] = await manager.findAndCount(Rejection, search);
    return toPage(rows.map(toRejection), total, paging);
  }

  async rejectionsFile({ providerId }: Professional, id: string): Promise<Readable> {
    const { headers } = await findRun(this.dataSource.manager, providerId, id);
    return csvStream(columnsFor(headers), this.everyRejection(id));
  }

  async overlaps(pro: Professional, id: string, paging: Paging): Promise<Page<ImportOverlap>> {
    const { manager } = this.dataSource;
    await findRun(manager, pro.providerId, id);
    const { timeZone, staff } = await loadSalon(manager, pro.providerId);
    const { skip, take } = pageWindow(paging);
    const [bookings, total] = await manager
      .createQueryBuilder(Booking, 'b')
      .innerJoin(Mark, 'm', `m.target_id = b.id AND m.thing = 'appointment'`)
      .where({ providerId: pro.providerId, forced: true, endsAt: MoreThan(this.clock.now()) })
      .andWhere(`m.import_id = :id AND b.status <> 'cancelled'`, { id })
      .orderBy({ 'b.starts_at': 'ASC', 'b.id': 'ASC' })
      .offset(skip)
      .limit(take)
      .getManyAndCount();
    const items = bookings.map((booking) => ({
      id: booking.id,
      startsAt: booking.startsAt.toISOString(),
      timeZone,
      clientName: [booking.firstName, booking.lastName].filter(Boolean).join(' '),
      staffName: staff.find((member) => member.id === booking.staffId)?.name ?? '',
    }));
    return toPage(items, total, paging);
  }

  private async *everyRejection(importId: string): AsyncGenerator<ImportRejection> {
    for (let after: number | undefined = -1; after !== undefined;) {
      const rows: Rejection[] = await this.dataSource.manager.find(Rejection, {
        where: { importId, line: MoreThan(after) },
        order,
        take: 500,
      });
      yield* rows.map(toRejection);
      after = rows.at(-1)?.line;
    }
  }
}
