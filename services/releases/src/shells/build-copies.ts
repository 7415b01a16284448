import { openRelease } from '@belle-heure/release-archive';
import { STORAGE, type Storage } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';

const keyOf = (name: string, version: string): string => `releases/built/${name}/${version}.zip`;

/**
 * The public files of the builds that came with each shell. While one shell replaces another, and
 * for pages that stay open afterwards, any replica can then serve those of the other.
 */
@Injectable()
export class BuildCopies {
  constructor(@Inject(STORAGE) private readonly storage: Storage) {}

  /** The first copy stays. Throws `DamagedRelease`. */
  async keep(archive: Uint8Array): Promise<void> {
    const { name, version } = openRelease(archive).release;
    if (await this.archiveOf(name, version)) return;
    await this.storage.put(keyOf(name, version), archive, 'application/zip');
  }

  archiveOf(name: string, version: string): Promise<Buffer | null> {
    return this.storage.get(keyOf(name, version));
  }
}
