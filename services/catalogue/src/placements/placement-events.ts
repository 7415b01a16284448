import type { EventData } from '@belle-heure/contracts';
import { OnEvent } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isClosed } from '../establishments/visibility';

@Injectable()
export class PlacementEvents {
  @OnEvent('billing.placement.changed')
  async save(
    manager: EntityManager,
    { id, version, state }: EventData<'billing.placement.changed'>,
  ): Promise<void> {
    if (await isClosed(manager, state.providerId)) return;
    await manager.query(
      `INSERT INTO catalogue.placement AS known (id, version, provider_id, scope, target, starts_at, ends_at)
       VALUES ($1, $2, $3, $4, $5, $6, $7)
       ON CONFLICT (id) DO UPDATE
       SET version = $2, provider_id = $3, scope = $4, target = $5, starts_at = $6, ends_at = $7
       WHERE known.version <= $2`,
      [id, version, state.providerId, state.scope, state.target, state.startsAt, state.endsAt],
    );
  }
}
