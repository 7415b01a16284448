import type {
  Address,
  EstablishmentFields,
  EventData,
  OwnEstablishment,
  PublicEstablishment,
} from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  EventPublisher,
  OnEvent,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { announceEstablishment } from './announce-establishment';
import {
  establishmentNotFound,
  toOwnEstablishment,
  toPublicEstablishment,
} from './establishment-views';
import { Establishment } from './establishment.entity';
import { freeSlug } from './slug';
import { isClosed, isSuspended, Visibility } from './visibility';
import { columnsOfAddress, worksFromHome } from './whereabouts';

function hasMoved({ street, postcode, city }: Establishment, to: Address): boolean {
  return street !== to.street || postcode !== to.postcode || city !== to.city;
}

/** Only in the moment between a sign-up and the arrival of its event. */
export function notReady(): ApiError {
  const message = 'Votre établissement est en cours de création. Réessayez dans un instant.';
  return new ApiError(409, 'establishment_not_ready', message);
}

@Injectable()
export class EstablishmentsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
    private readonly visibility: Visibility,
  ) {}

  @OnEvent('identity.provider.registered')
  async register(
    manager: EntityManager,
    { id, state }: EventData<'identity.provider.registered'>,
  ): Promise<void> {
    if (!state || (await manager.existsBy(Establishment, { id }))) return;
    const { owner, address, ...details } = state;
    const listed = await this.visibility.mayBeListed(manager, id);
    if (await isClosed(manager, id)) return;
    await manager.insert(Establishment, {
      id,
      ...details,
      ...columnsOfAddress(address, this.clock.now()),
      privateAddress: worksFromHome(details),
      slug: await freeSlug(manager, details.name, address.city),
      listed,
      version: 1,
      createdAt: this.clock.now(),
    });
    await announceEstablishment(
      manager,
      this.events,
      await manager.findOneByOrFail(Establishment, { id }),
    );
  }

  async getListed(id: string): Promise<PublicEstablishment> {
    const found = await this.dataSource.manager.findOneBy(Establishment, { id, listed: true });
    if (!found) throw establishmentNotFound();
    return toPublicEstablishment(found);
  }

  async getOwn({ providerId }: Professional): Promise<OwnEstablishment> {
    const found = await this.dataSource.manager.findOneBy(Establishment, { id: providerId });
    if (!found) throw notReady();
    return toOwnEstablishment(found, await isSuspended(this.dataSource.manager, providerId));
  }

  updateOwn(
    { providerId: id }: Professional,
    { address, position, ...details }: Partial<EstablishmentFields>,
  ): Promise<OwnEstablishment> {
    return this.dataSource.transaction(async (manager) => {
      const lock = { mode: 'for_no_key_update' } as const;
      const establishment = await manager.findOne(Establishment, { where: { id }, lock });
      if (!establishment) throw notReady();
      const { street, postcode, city } = establishment;
      // A null position asks for the address to be placed again.
      const toPlace = position === null || (address && hasMoved(establishment, address));
      const changes = {
        ...details,
        ...(toPlace && columnsOfAddress(address ?? { street, postcode, city }, this.clock.now())),
        ...(position && { ...position, geocodeAt: null }),
        version: establishment.version + 1,
      };
      await manager.update(Establishment, { id }, changes);
      await announceEstablishment(manager, this.events, Object.assign(establishment, changes));
      return toOwnEstablishment(establishment, await isSuspended(manager, id));
    });
  }
}
