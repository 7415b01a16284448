import type { NewEstablishment } from '@belle-heure/contracts';
import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Account } from '../accounts/account.entity';
import { listColumnsOf } from './provider-details';
import { Provider } from './provider.entity';

type Ownership = Pick<Account, 'role' | 'providerId' | 'providerRole' | 'staffId'>;

interface Founding {
  establishment: NewEstablishment;
  ownerEmail: string;
  /** Stores the account that owns it, be it new or not. */
  saveOwner: (ownership: Ownership) => Promise<Account>;
}

const LEFT_OUT = { website: null, siret: null, workLocation: null, workplaceType: null };

@Injectable()
export class ProvidersService {
  constructor(
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  /** Creates an establishment and announces it. Gives its owner. */
  async register(
    manager: EntityManager,
    { establishment, ownerEmail, saveOwner }: Founding,
  ): Promise<Account> {
    const [providerId, staffId] = [randomUUID(), randomUUID()];
    const registration = {
      ...LEFT_OUT,
      ...establishment,
      email: establishment.email ?? ownerEmail,
    };
    await manager.insert(Provider, {
      id: providerId,
      registration,
      ...listColumnsOf(registration),
      createdAt: this.clock.now(),
    });
    const account = await saveOwner({
      role: 'professional',
      providerId,
      providerRole: 'owner',
      staffId,
    });
    const owner = { accountId: account.id, staffId, username: account.username };
    await this.events.publish(manager, 'identity.provider.registered', {
      id: providerId,
      version: 1,
      state: { ...registration, owner },
    });
    return account;
  }
}
