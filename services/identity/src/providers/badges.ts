import { EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Provider } from './provider.entity';

@Injectable()
export class Badges {
  constructor(private readonly events: EventPublisher) {}

  /** Stores which SIRET of a locked establishment is verified. Says whether that is a change. */
  async set(manager: EntityManager, provider: Provider, siret: string | null): Promise<boolean> {
    if (provider.verifiedSiret === siret) return false;
    const { id } = provider;
    const version = provider.verificationVersion + 1;
    await manager.update(Provider, { id }, { verifiedSiret: siret, verificationVersion: version });
    await this.events.publish(manager, 'identity.provider-verification.changed', {
      id,
      version,
      state: { siret },
    });
    return true;
  }
}
