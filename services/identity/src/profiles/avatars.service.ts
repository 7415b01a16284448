import { NO_IMAGE, type Profile } from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  notFound,
  STORAGE,
  type Actor,
  type Storage,
  type Sweep,
} from '@belle-heure/service-kit';
import { convertAvatar } from '@belle-heure/service-kit/images';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, IsNull, LessThanOrEqual, Or } from 'typeorm';
import { toProfile } from '../accounts/account-views';
import { AccountsService } from '../accounts/accounts.service';
import { StoredAvatar } from './avatar.entity';

/** Far longer than any upload takes. */
const ABANDONED_AFTER_MS = 3_600_000;
const ERASED_AT_ONCE = 200;

const keyOf = (id: string): string => `avatars/${id.slice(0, 2)}/${id}.webp`;

/**
 * No transaction spans a row and a file. A row is written before its file and deleted after it, so
 * whatever a crash or a deleted account leaves behind has a row without an account.
 */
@Injectable()
export class AvatarsService implements Sweep {
  readonly everyMs = 60_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly clock: Clock,
    @Inject(STORAGE) private readonly storage: Storage,
  ) {}

  async read(id: string): Promise<Buffer> {
    const file = await this.storage.get(keyOf(id));
    if (!file) throw notFound();
    return file;
  }

  async set({ accountId }: Actor, file: Uint8Array): Promise<Profile> {
    if (file.length === 0) throw new ApiError(422, 'no_image', NO_IMAGE);
    const webp = await convertAvatar(file);
    const id = randomUUID();
    const keepUntil = new Date(this.clock.now().getTime() + ABANDONED_AFTER_MS);
    await this.dataSource.manager.insert(StoredAvatar, { id, keepUntil });
    await this.storage.put(keyOf(id), webp, 'image/webp');
    return this.swap(accountId, id);
  }

  delete({ accountId }: Actor): Promise<Profile> {
    return this.swap(accountId, null);
  }

  /** Erases the files that no account uses. */
  async run(): Promise<void> {
    const unused = await this.dataSource.manager.find(StoredAvatar, {
      where: { accountId: IsNull(), keepUntil: Or(IsNull(), LessThanOrEqual(this.clock.now())) },
      take: ERASED_AT_ONCE,
    });
    for (const { id } of unused) {
      await this.storage.delete(keyOf(id));
      await this.dataSource.manager.delete(StoredAvatar, { id });
    }
  }

  private async swap(accountId: string, avatarId: string | null): Promise<Profile> {
    const account = await this.dataSource.transaction(async (manager) => {
      // First, because it locks the account: simultaneous uploads then take turns.
      const changed = await this.accounts.change(manager, accountId, { avatarId });
      await manager.update(StoredAvatar, { accountId }, { accountId: null });
      if (avatarId) await manager.update(StoredAvatar, avatarId, { accountId, keepUntil: null });
      return changed;
    });
    // The change is made whatever becomes of the old file: the sweep tries again, and logs a failure.
    await this.run().catch(() => undefined);
    return toProfile(account);
  }
}
