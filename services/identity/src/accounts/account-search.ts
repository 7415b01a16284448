import { searchableText } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { readDetails } from '../providers/provider-details';
import { Account } from './account.entity';

/** Stores what the console finds an account by, its establishment included. Lock the row first. */
export async function indexAccount(manager: EntityManager, account: Account): Promise<void> {
  const { id, firstName, lastName, username, email, phone, providerId } = account;
  const texts = [searchableText([firstName, lastName, username, email], phone)];
  if (providerId) {
    const details = await readDetails(manager, providerId);
    texts.push(searchableText([details.name, details.city, details.siret], details.phone));
  }
  const searchText = texts.join(' ');
  if (searchText !== account.searchText) await manager.update(Account, { id }, { searchText });
}
