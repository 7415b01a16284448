import type { CategorySlug } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import type { EntityManager } from 'typeorm';
import { EstablishmentReplica } from '../staff/staff.entities';
import { Provider } from './provider.entity';

export interface ProviderDetails {
  name: string;
  slug: string | null;
  types: CategorySlug[];
  city: string;
  phone: string;
  siret: string | null;
  listed: boolean;
}

/** What catalogue last said of an establishment or, until it has, what was declared at sign-up. */
export function detailsOf(
  { registration }: Provider,
  replica: EstablishmentReplica | null | undefined,
): ProviderDetails {
  const { name, types, address, phone, siret } = registration;
  const declared = { name, slug: null, types, city: address.city, phone, siret, listed: false };
  return { ...declared, ...replica?.state };
}

export async function readDetails(manager: EntityManager, id: string): Promise<ProviderDetails> {
  const provider = await manager.findOneByOrFail(Provider, { id });
  return detailsOf(provider, await manager.findOneBy(EstablishmentReplica, { id }));
}

/** The columns that the console sorts and filters by. */
export function listColumnsOf({
  name,
  types,
}: Pick<ProviderDetails, 'name' | 'types'>): Pick<Provider, 'sortName' | 'types'> {
  return { sortName: foldText(name), types };
}
