import type { Release } from '@belle-heure/contracts';
import { DamagedRelease, openRelease, type OpenedRelease } from '@belle-heure/release-archive';
import { ApiError, Clock, STORAGE, type Storage } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { DataSource } from 'typeorm';
import { lockRollouts, Standing } from '../rollouts/standing';
import { recordStep } from '../rollouts/rollout.entities';
import { StoredRelease } from './release.entity';
import { budgetProblems } from './size-budget';

function openOrDamage(archive: Uint8Array): OpenedRelease | DamagedRelease {
  try {
    return openRelease(archive);
  } catch (error) {
    if (error instanceof DamagedRelease) return error;
    throw error;
  }
}

function damaged(problems: string[]): ApiError {
  return new ApiError(422, 'release_damaged', 'Cette version est incomplète ou abîmée.', {
    problems,
  });
}

/** The published releases: a zip in the file store, and a row that describes it. */
@Injectable()
export class Library {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    @Inject(STORAGE) private readonly storage: Storage,
  ) {}

  async publish(
    remote: string,
    archive: Uint8Array,
    author: string,
  ): Promise<{ version: string; problems: string[] }> {
    const opened = openOrDamage(archive);
    if (opened instanceof DamagedRelease) throw damaged(opened.problems);
    const { release } = opened;
    if (release.name !== remote) throw damaged([`C’est une version de ${release.name}.`]);
    const { version } = release;

    // By content, so that two senders who race for one version never overwrite each other.
    const ownKey = `releases/${remote}/${createHash('sha256').update(archive).digest('hex')}.zip`;
    const known = await this.dataSource.manager.findOneBy(StoredRelease, { remote, version });
    if (known) this.refuseAnother(known, release);
    // The same files again: this repairs a stored copy that was lost or damaged.
    await this.storage.put(known?.storageKey ?? ownKey, archive, 'application/zip');

    return this.dataSource.transaction(async (manager) => {
      await lockRollouts(manager);
      const first = await manager.findOneBy(StoredRelease, { remote, version });
      const at = this.clock.now();
      if (first) this.refuseAnother(first, release);
      else {
        const row = { remote, version, description: release, storageKey: ownKey, publishedAt: at };
        await manager.insert(StoredRelease, row);
        await recordStep(manager, { remote, version, at, author, step: 'published' });
      }
      const standing = await Standing.read(manager);
      return { version, problems: [...budgetProblems(opened), ...standing.problemsOf(release)] };
    });
  }

  /** Null for an unknown release, or one whose file is lost. */
  async archiveOf(remote: string, version: string): Promise<Buffer | null> {
    const row = await this.dataSource.manager.findOneBy(StoredRelease, { remote, version });
    return row && this.storage.get(row.storageKey);
  }

  /** Reads the stored copy again, and says what is wrong with its files or their size. */
  async inspect({ storageKey, description }: StoredRelease): Promise<string[]> {
    const archive = await this.storage.get(storageKey);
    if (!archive) return ['Son archive a disparu du stockage : publiez-la de nouveau.'];
    const opened = openOrDamage(archive);
    if (opened instanceof DamagedRelease) return opened.problems;
    if (!isDeepStrictEqual(opened.release, description)) return ['Son archive a été remplacée.'];
    return budgetProblems(opened);
  }

  private refuseAnother({ description }: StoredRelease, release: Release): void {
    if (isDeepStrictEqual(description, release)) return;
    const message = `La version ${release.version} existe déjà, avec un autre contenu.`;
    throw new ApiError(409, 'release_exists', message);
  }
}
