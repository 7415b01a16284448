import type { ClientRecord, DuplicatePair, Page, Paging } from '@belle-heure/contracts';
import { ApiError, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { findClient, type LockedFile } from './client-file';
import { toRecord, toSummaries } from './client-views';
import { Client, ClientTie, DistinctPair } from './client.entities';
import { FileWriter } from './file-writer';
import { findDuplicates } from './find-duplicates';
import { mergeRecords } from './merge-records';

async function findBoth(
  { manager, salon }: LockedFile,
  id: string,
  otherId: string,
): Promise<[Client, Client]> {
  const client = await findClient(manager, salon.id, id);
  if (id === otherId) throw new ApiError(422, 'same_client', 'Choisissez une autre fiche.');
  return [client, await findClient(manager, salon.id, otherId)];
}

async function requireOneAccount({ manager }: LockedFile, pair: Client[]): Promise<void> {
  const ties = await manager.findBy(ClientTie, { clientId: In(pair.map(({ id }) => id)) });
  const differ = (a: ClientTie, b: ClientTie): boolean =>
    a.clientId !== b.clientId && a.accountId !== b.accountId;
  if (!ties.some((a) => ties.some((b) => differ(a, b)))) return;
  const message =
    'Ces fiches sont liées à deux comptes différents. Une fois fusionnées, les deux comptes partageront la même carte de fidélité.';
  throw new ApiError(409, 'different_accounts', message);
}

@Injectable()
export class DuplicatesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: FileWriter,
  ) {}

  async list(
    pro: Professional,
    query: Paging & { clientId?: string },
  ): Promise<Page<DuplicatePair>> {
    const { manager } = this.dataSource;
    const [pairs, total] = await findDuplicates(manager, pro.providerId, query);
    const ids = pairs.flatMap(({ olderId, newerId }) => [olderId, newerId]);
    const records = await toSummaries(manager, pro, await manager.findBy(Client, { id: In(ids) }));
    const items = pairs.flatMap(({ olderId, newerId, shared }) => {
      const [older, newer] = [olderId, newerId].map((id) => records.find((one) => one.id === id));
      return older && newer ? [{ older, newer, shared }] : [];
    });
    return toPage(items, total, query);
  }

  markDistinct(pro: Professional, clientId: string, otherId: string): Promise<void> {
    return this.writer.write(pro, async (file) => {
      await findBoth(file, clientId, otherId);
      const pairs = [
        { clientId, otherId },
        { clientId: otherId, otherId: clientId },
      ];
      await file.manager
        .createQueryBuilder()
        .insert()
        .into(DistinctPair)
        .values(pairs)
        .orIgnore()
        .execute();
    });
  }

  merge(
    pro: Professional,
    id: string,
    { otherId, acrossAccounts }: { otherId: string; acrossAccounts: boolean },
  ): Promise<ClientRecord> {
    return this.writer.write(pro, async (file) => {
      const [kept, other] = await findBoth(file, id, otherId);
      if (!acrossAccounts) await requireOneAccount(file, [kept, other]);
      await mergeRecords(file, kept, other);
      return toRecord(file.manager, pro, kept);
    });
  }
}
