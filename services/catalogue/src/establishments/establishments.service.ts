import type {
  Address,
  EstablishmentFields,
  EventData,
  OwnEstablishment,
  PublicEstablishment,
} from '@belle-heure/contracts';
import { timeZoneOfPostcode } from '@belle-heure/locale';
import {
  ApiError,
  Clock,
  EventPublisher,
  OnEvent,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { cityKey } from '../search/city-key';
import { publicAddressOf, toOwnEstablishment, toPublicEstablishment } from './establishment-views';
import { Establishment } from './establishment.entity';

const NO_POSITION = { latitude: null, longitude: null };

function addressColumns(address: Address): Address & Pick<Establishment, 'cityKey' | 'timeZone'> {
  return {
    ...address,
    cityKey: cityKey(address.city),
    timeZone: timeZoneOfPostcode(address.postcode),
  };
}

function hasMoved({ street, postcode, city }: Establishment, to: Address): boolean {
  return street !== to.street || postcode !== to.postcode || city !== to.city;
}

/** Only in the moment between a sign-up and the arrival of its event. */
function notReady(): ApiError {
  const message = 'Votre établissement est en cours de création. Réessayez dans un instant.';
  return new ApiError(409, 'establishment_not_ready', message);
}

@Injectable()
export class EstablishmentsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  @OnEvent('identity.provider.registered')
  async register(
    manager: EntityManager,
    { id, state }: EventData<'identity.provider.registered'>,
  ): Promise<void> {
    if (!state || (await manager.existsBy(Establishment, { id }))) return;
    const { owner, address, ...details } = state;
    await manager.insert(Establishment, {
      id,
      ...details,
      ...addressColumns(address),
      listed: true,
      version: 1,
      createdAt: this.clock.now(),
    });
    await this.announce(manager, await manager.findOneByOrFail(Establishment, { id }));
  }

  async getListed(id: string): Promise<PublicEstablishment> {
    const found = await this.dataSource.manager.findOneBy(Establishment, { id, listed: true });
    if (!found) throw new ApiError(404, 'establishment_not_found', 'Établissement non trouvé');
    return toPublicEstablishment(found);
  }

  async getOwn({ providerId }: Professional): Promise<OwnEstablishment> {
    const found = await this.dataSource.manager.findOneBy(Establishment, { id: providerId });
    if (!found) throw notReady();
    return toOwnEstablishment(found);
  }

  updateOwn(
    { providerId: id }: Professional,
    { address, position, ...details }: Partial<EstablishmentFields>,
  ): Promise<OwnEstablishment> {
    return this.dataSource.transaction(async (manager) => {
      const lock = { mode: 'for_no_key_update' } as const;
      const establishment = await manager.findOne(Establishment, { where: { id }, lock });
      if (!establishment) throw notReady();
      const changes = {
        ...details,
        ...(address &&
          hasMoved(establishment, address) && { ...addressColumns(address), ...NO_POSITION }),
        ...(position === null ? NO_POSITION : position),
        version: establishment.version + 1,
      };
      await manager.update(Establishment, { id }, changes);
      await this.announce(manager, Object.assign(establishment, changes));
      return toOwnEstablishment(establishment);
    });
  }

  private announce(manager: EntityManager, establishment: Establishment): Promise<void> {
    const { id, version, name, phone, timeZone, listed } = establishment;
    const state = { name, address: publicAddressOf(establishment), phone, timeZone, listed };
    return this.events.publish(manager, 'catalogue.establishment.changed', { id, version, state });
  }
}
