import type { EventData } from '@belle-heure/contracts';
import { OnEvent, type Delivery } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { announce } from './notices';

@Injectable()
export class BookingRelay {
  @OnEvent('booking.booking.changed')
  async changed(
    manager: EntityManager,
    { id, state }: EventData<'booking.booking.changed'>,
    { rebuilding }: Delivery,
  ): Promise<void> {
    if (!state || rebuilding) return;
    await announce(manager, { type: 'booking', bookingId: id, providerId: state.providerId });
  }

  @OnEvent('booking.booking.deleted')
  deleted(
    manager: EntityManager,
    { id, state }: EventData<'booking.booking.deleted'>,
  ): Promise<void> {
    return announce(manager, { type: 'booking', bookingId: id, providerId: state.providerId });
  }

  @OnEvent('booking.agenda.changed')
  agendaChanged(
    manager: EntityManager,
    { id }: EventData<'booking.agenda.changed'>,
  ): Promise<void> {
    return announce(manager, { type: 'agenda', providerId: id });
  }
}
