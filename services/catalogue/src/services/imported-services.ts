import type { EventData } from '@belle-heure/contracts';
import { OnEvent } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isClosed } from '../establishments/visibility';
import { FOR_UPDATE, ServiceWriter } from './service-writer';
import { Service } from './service.entity';
import { keepSubTypes } from './sub-types';

const WITHDRAWN = { status: 'archived', deleted: true, booked: false } as const;

/** Adds the services of a file that booking has read, and takes them back. */
@Injectable()
export class ImportedServices {
  constructor(private readonly writer: ServiceWriter) {}

  /** A withdrawal that comes first leaves a deleted row, which the late addition then finds. */
  @OnEvent('booking.service.imported')
  async imported(
    manager: EntityManager,
    { id, providerId, fields, withdrawn }: EventData<'booking.service.imported'>,
  ): Promise<void> {
    if (await isClosed(manager, providerId)) return;
    const service = await manager.findOne(Service, { where: { id }, lock: FOR_UPDATE });
    if (service) {
      // Booking may not have heard of an edit yet. It does know that no booking names it.
      if (withdrawn && service.version === 1 && !service.deleted) {
        await this.writer.change(manager, service, WITHDRAWN);
      }
      return;
    }
    await this.writer.add(manager, {
      ...fields,
      id,
      providerId,
      subTypes: keepSubTypes(fields.category, fields.subTypes),
      ...(withdrawn && WITHDRAWN),
    });
  }
}
