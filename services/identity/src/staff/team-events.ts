import type { EventData } from '@belle-heure/contracts';
import { OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Revocation } from './revocation';
import { StaffReplica } from './staff.entities';

@Injectable()
export class TeamEvents {
  constructor(private readonly revocation: Revocation) {}

  /** It acts on the replica and not on the event, which may be a late or a repeated one. */
  @OnEvent('booking.staff.changed')
  async staff(manager: EntityManager, event: EventData<'booking.staff.changed'>): Promise<void> {
    await saveReplica(manager, StaffReplica, event);
    const { id: staffId, state } = await manager.findOneByOrFail(StaffReplica, { id: event.id });
    if (state?.active === false) {
      await this.revocation.end(manager, { providerId: state.providerId, staffId });
    }
  }
}
