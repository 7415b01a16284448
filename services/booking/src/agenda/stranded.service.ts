import type { Page, Paging, StrandedBooking } from '@belle-heure/contracts';
import { Clock, pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Booking } from '../bookings/booking.entity';
import { bookingNotFound } from '../refusals';
import { findStranded } from './stranded-bookings';
import { StrandedMark } from './stranded-mark.entity';

@Injectable()
export class StrandedService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async list({ providerId }: Professional, paging: Paging): Promise<Page<StrandedBooking>> {
    const all = await findStranded(this.dataSource.manager, providerId, this.clock.now());
    const { skip, take } = pageWindow(paging);
    return toPage(all.slice(skip, skip + take), all.length, paging);
  }

  async keep({ providerId }: Professional, id: string): Promise<void> {
    const { manager } = this.dataSource;
    if (!(await manager.existsBy(Booking, { id, providerId }))) throw bookingNotFound();
    await manager.delete(StrandedMark, { bookingId: id });
  }
}
