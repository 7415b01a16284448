import { searchableText } from '@belle-heure/service-kit';
import { Column, Entity, Index, PrimaryColumn, type EntityManager } from 'typeorm';
import { establishmentName } from './establishment-name';
import { AccountReplica, ProviderReplica } from './replica.entities';

/** What an establishment's payments and invoices are found by, gathered from three replicas. */
@Entity('provider_names')
@Index('provider_names_owner_idx', ['ownerId'])
@Index('provider_names_search_idx', { synchronize: false })
export class ProviderNames {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { nullable: true }) ownerId!: string | null;
  /** The last one known: the books must still say whom they are about once it has closed. */
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { nullable: true }) username!: string | null;
  @Column('text', { nullable: true }) fullName!: string | null;
  @Column('text') searchText!: string;
}

/** Handlers take turns, or two at once would each miss the other's replica. */
async function takeTurn(manager: EntityManager): Promise<void> {
  await manager.query(`SELECT pg_advisory_xact_lock(hashtextextended('provider names', 0))`);
}

export async function gatherNames(manager: EntityManager, id: string): Promise<void> {
  await takeTurn(manager);
  const known = await manager.findOneBy(ProviderNames, { id });
  const name = (await establishmentName(manager, id)) ?? known?.name ?? null;
  const owner = (await manager.findOneBy(ProviderReplica, { id }))?.state?.owner;
  const account = owner && (await manager.findOneBy(AccountReplica, { id: owner.accountId }));
  const username = (account ? account.state?.username : owner?.username) ?? null;
  const fullName = [account?.state?.firstName, account?.state?.lastName].join(' ').trim() || null;
  const ownerId = username && owner ? owner.accountId : null;
  const searchText = searchableText([name, username, fullName]);
  await manager.upsert(ProviderNames, { id, ownerId, name, username, fullName, searchText }, [
    'id',
  ]);
}

export async function gatherOwnerNames(manager: EntityManager, ownerId: string): Promise<void> {
  await takeTurn(manager);
  for (const { id } of await manager.findBy(ProviderNames, { ownerId })) {
    await gatherNames(manager, id);
  }
}
