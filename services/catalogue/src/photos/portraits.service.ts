import type { Photo } from '@belle-heure/contracts';
import type { Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Establishment } from '../establishments/establishment.entity';
import { notReady } from '../establishments/establishments.service';
import { serviceNotFound } from '../services/service-views';
import { Service } from '../services/service.entity';
import { PhotoStore } from './photo-store';

const lock = { mode: 'for_no_key_update' } as const;

const swapLogo = (id: string, logo: Photo | null) => async (manager: EntityManager) => {
  const establishment = await manager.findOne(Establishment, { where: { id }, lock });
  if (!establishment) throw notReady();
  await manager.update(Establishment, { id }, { logo });
  return establishment.logo;
};

const swapImage =
  (providerId: string, id: string, image: Photo | null) => async (manager: EntityManager) => {
    const where = { id, providerId, deleted: false };
    const service = await manager.findOne(Service, { where, lock });
    if (!service) throw serviceNotFound();
    await manager.update(Service, { id }, { image });
    return service.image;
  };

/** The one picture that stands for an establishment (its logo) or for a service (its image). */
@Injectable()
export class PortraitsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly store: PhotoStore,
  ) {}

  setLogo({ providerId }: Professional, file: Uint8Array): Promise<Photo> {
    return this.store.add(providerId, file, (logo) => swapLogo(providerId, logo));
  }

  deleteLogo({ providerId }: Professional): Promise<void> {
    return this.store.change(swapLogo(providerId, null));
  }

  async setImage({ providerId }: Professional, id: string, file: Uint8Array): Promise<Photo> {
    const own = await this.dataSource.manager.existsBy(Service, { id, providerId, deleted: false });
    if (!own) throw serviceNotFound();
    return this.store.add(providerId, file, (image) => swapImage(providerId, id, image));
  }

  deleteImage({ providerId }: Professional, id: string): Promise<void> {
    return this.store.change(swapImage(providerId, id, null));
  }
}
