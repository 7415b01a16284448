import type { CategorySlug, EventData } from '@belle-heure/contracts';
import { OnEvent, ReplicaRow, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { Entity, Index, type EntityManager } from 'typeorm';

interface PublishedService {
  providerId: string;
  category: CategorySlug | null;
}

/** Has a state only while the service is published. */
@Entity('service_replica')
@Index('service_replica_provider_idx', { synchronize: false })
export class ServiceReplica extends ReplicaRow<PublishedService> {}

@Injectable()
export class ServiceEvents {
  @OnEvent('catalogue.service.changed')
  save(manager: EntityManager, event: EventData<'catalogue.service.changed'>): Promise<void> {
    const state =
      event.state?.status === 'published'
        ? { providerId: event.state.providerId, category: event.state.category ?? null }
        : null;
    return saveReplica(manager, ServiceReplica, { ...event, state });
  }
}

/** Those of an establishment's published services, the commonest first. A service may have none. */
export async function publishedCategories(
  manager: EntityManager,
  providerId: string,
): Promise<(CategorySlug | null)[]> {
  const rows = await manager.query<Pick<PublishedService, 'category'>[]>(
    `SELECT state ->> 'category' AS category FROM billing.service_replica
     WHERE state ->> 'providerId' = $1 GROUP BY 1 ORDER BY count(*) DESC, 1`,
    [providerId],
  );
  return rows.map(({ category }) => category);
}
