import { MAX_GALLERY_PHOTOS, type Page, type Paging, type Photo } from '@belle-heure/contracts';
import { ApiError, pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { establishmentNotFound } from '../establishments/establishment-views';
import { Establishment } from '../establishments/establishment.entity';
import { PhotoStore } from './photo-store';
import { StoredPhoto } from './stored-photo.entity';

async function requireRoom(manager: EntityManager, providerId: string): Promise<void> {
  const count = await manager.countBy(StoredPhoto, { providerId, inGallery: true });
  if (count < MAX_GALLERY_PHOTOS) return;
  const message = `La galerie compte déjà ${MAX_GALLERY_PHOTOS} photos. Supprimez-en une pour en ajouter une autre.`;
  throw new ApiError(409, 'gallery_full', message);
}

@Injectable()
export class GalleryService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly store: PhotoStore,
  ) {}

  async listPublic(id: string, paging: Paging): Promise<Page<Photo>> {
    const listed = await this.dataSource.manager.existsBy(Establishment, { id, listed: true });
    if (!listed) throw establishmentNotFound();
    return this.list(id, paging);
  }

  async list(providerId: string, paging: Paging): Promise<Page<Photo>> {
    const [rows, total] = await this.dataSource.manager.findAndCount(StoredPhoto, {
      where: { providerId, inGallery: true },
      order: { createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    const photos = rows.map(({ id, width, height }) => ({ id, width, height }));
    return toPage(photos, total, paging);
  }

  async add({ providerId }: Professional, file: Uint8Array): Promise<Photo> {
    // Once to spare the conversion, and again under the lock, where the answer holds.
    await requireRoom(this.dataSource.manager, providerId);
    return this.store.add(providerId, file, ({ id }) => async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`gallery ${providerId}`]);
      await requireRoom(manager, providerId);
      await manager.update(StoredPhoto, { id }, { inGallery: true });
      return null;
    });
  }

  delete({ providerId }: Professional, id: string): Promise<void> {
    return this.store.change(async (manager) => {
      const photo = await manager.findOneBy(StoredPhoto, { id, providerId, inGallery: true });
      if (!photo) throw new ApiError(404, 'photo_not_found', 'Cette photo n’existe pas.');
      return photo;
    });
  }
}
