import type { BilledProvider } from '@belle-heure/contracts';
import { whereFound, type CsvColumns } from '@belle-heure/service-kit';
import {
  In,
  type DataSource,
  type EntityManager,
  type ObjectLiteral,
  type SelectQueryBuilder,
} from 'typeorm';
import { numberKeyOf } from '../invoices/number-key';
import { ProviderNames } from '../replicas/provider-names';

export const PROVIDER_COLUMNS: CsvColumns<{ provider: BilledProvider }> = {
  Établissement: ({ provider }) => provider.name,
  'Nom d’utilisateur': ({ provider }) => provider.username,
  Responsable: ({ provider }) => provider.fullName,
};

/** Reads the names of these rows' establishments, and gives each by its id. */
export async function providersOf(
  manager: EntityManager,
  rows: { providerId: string }[],
): Promise<(id: string) => BilledProvider> {
  const found = await manager.findBy(ProviderNames, { id: In(rows.map((row) => row.providerId)) });
  const byId = new Map(found.map((names) => [names.id, names]));
  return (id) => {
    const { name = null, username = null, fullName = null } = byId.get(id) ?? {};
    return { id, name, username, fullName };
  };
}

/** Read apart from a list: given the ids, the planner knows whether the search is narrow or wide. */
export async function providerIdsFound(dataSource: DataSource, search: string): Promise<string[]> {
  const names = dataSource.createQueryBuilder(ProviderNames, 'names').select('id');
  const found = await whereFound(names, 'search_text', search).getRawMany<{ id: string }>();
  return found.map(({ id }) => id);
}

/** Keeps the payments or invoices that have this in their number, or in their establishment's names. */
export async function whereBilled(
  rows: SelectQueryBuilder<ObjectLiteral>,
  search?: string,
): Promise<void> {
  if (!search) return;
  const key = numberKeyOf(search);
  rows.andWhere('(number_key LIKE :number OR provider_id = ANY (:providerIds))', {
    number: key ? `%${key}%` : null,
    providerIds: await providerIdsFound(rows.dataSource, search),
  });
}

/** For the audit log. */
export async function subjectOf(
  manager: EntityManager,
  invoice: { providerId: string; number: string | null },
): Promise<string> {
  const names = await manager.findOneBy(ProviderNames, { id: invoice.providerId });
  return [`Facture ${invoice.number ?? 'sans numéro'}`, names?.name].filter(Boolean).join(' · ');
}
