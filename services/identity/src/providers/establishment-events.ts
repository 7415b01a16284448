import type { EventData } from '@belle-heure/contracts';
import { OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { indexAccount } from '../accounts/account-search';
import { Account } from '../accounts/account.entity';
import { lockTeam } from '../staff/establishments';
import { EstablishmentReplica } from '../staff/staff.entities';
import { Badges } from './badges';
import { listColumnsOf, readDetails } from './provider-details';
import { Provider } from './provider.entity';

type Changed = EventData<'catalogue.establishment.changed'>;

function kept(state: NonNullable<Changed['state']>): EstablishmentReplica['state'] {
  const { name, slug, types, address, phone, siret, listed } = state;
  return { name, slug, types, city: address.city, phone, siret, listed };
}

@Injectable()
export class EstablishmentEvents {
  constructor(private readonly badges: Badges) {}

  /** It acts on the replica and not on the event, which may be a late or a repeated one. */
  @OnEvent('catalogue.establishment.changed')
  async changed(manager: EntityManager, { id, version, state }: Changed): Promise<void> {
    await lockTeam(manager, id);
    const provider = await manager.findOneBy(Provider, { id });
    // It has closed, and nothing of it is kept.
    if (!provider) {
      await manager.delete(EstablishmentReplica, { id });
      return;
    }
    await saveReplica(manager, EstablishmentReplica, { id, version, state: state && kept(state) });

    const details = await readDetails(manager, id);
    await manager.update(Provider, { id }, listColumnsOf(details));
    if (provider.verifiedSiret !== details.siret) await this.badges.set(manager, provider, null);
    const lock = { mode: 'for_no_key_update' } as const;
    const team = await manager.find(Account, { where: { providerId: id }, lock });
    for (const account of team) await indexAccount(manager, account);
  }
}
