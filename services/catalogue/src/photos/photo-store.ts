import { PHOTO_WIDTHS, type Photo } from '@belle-heure/contracts';
import { Clock, notFound, STORAGE, type Storage } from '@belle-heure/service-kit';
import { convertPhoto } from '@belle-heure/service-kit/images';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, LessThanOrEqual, type EntityManager } from 'typeorm';
import { StoredPhoto } from './stored-photo.entity';

/** Far longer than any upload takes. */
const ABANDONED_AFTER_MS = 3_600_000;
const ERASED_AT_ONCE = 200;

/** A transaction that changes where photos are used. It resolves to the one it takes out of use. */
type Change = (manager: EntityManager) => Promise<Photo | null>;

const keyOf = (id: string, width: number | string): string =>
  `photos/${id.slice(0, 2)}/${id}-${width}.webp`;

/**
 * Keeps rows and files in step, although no transaction spans both: a row is written before its
 * files and deleted after them, so whatever a crash leaves behind has a row that comes due.
 */
@Injectable()
export class PhotoStore {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    @Inject(STORAGE) private readonly storage: Storage,
  ) {}

  async read(id: string, width: string): Promise<Buffer> {
    const file = await this.storage.get(keyOf(id, width));
    if (!file) throw notFound();
    return file;
  }

  async add(providerId: string, file: Uint8Array, use: (photo: Photo) => Change): Promise<Photo> {
    const { files, ...size } = await convertPhoto(file);
    const photo = { id: randomUUID(), ...size };
    const createdAt = this.clock.now();
    const discardAt = new Date(createdAt.getTime() + ABANDONED_AFTER_MS);
    const row = { ...photo, providerId, inGallery: false, createdAt, discardAt };
    await this.dataSource.manager.insert(StoredPhoto, row);
    await Promise.all(
      [...files].map(([width, webp]) =>
        this.storage.put(keyOf(photo.id, width), webp, 'image/webp'),
      ),
    );
    await this.change(async (manager) => {
      await manager.update(StoredPhoto, { id: photo.id }, { discardAt: null });
      return use(photo)(manager);
    });
    return photo;
  }

  async change(change: Change): Promise<void> {
    const unused = await this.dataSource.transaction(async (manager) => {
      const photo = await change(manager);
      const discarded = { inGallery: false, discardAt: this.clock.now() };
      if (photo) await manager.update(StoredPhoto, { id: photo.id }, discarded);
      return photo;
    });
    // The change is made whatever becomes of the files: the sweep tries again, and logs a failure.
    if (unused) await this.erase(unused).catch(() => undefined);
  }

  async eraseDue(): Promise<void> {
    const due = await this.dataSource.manager.find(StoredPhoto, {
      where: { discardAt: LessThanOrEqual(this.clock.now()) },
      take: ERASED_AT_ONCE,
    });
    for (const photo of due) await this.erase(photo);
  }

  private async erase({ id }: Photo): Promise<void> {
    await Promise.all(PHOTO_WIDTHS.map((width) => this.storage.delete(keyOf(id, width))));
    await this.dataSource.manager.delete(StoredPhoto, { id });
  }
}
