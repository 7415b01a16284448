import {
  ADMIN_TIME_ZONE,
  CATEGORIES,
  SERVICE_STATUS_LABELS,
  type AdminService,
  type AdminServiceFilters,
} from '@belle-heure/contracts';
import {
  csvEuros,
  csvInstant,
  whereFoundWithEstablishment,
  type AdminList,
  type CsvColumns,
} from '@belle-heure/service-kit';
import type { DataSource } from 'typeorm';
import { Service } from '../services/service.entity';

const SORTS = { createdAt: 's.created_at', price: 's.price_cents' };

type Row = Omit<AdminService, 'createdAt'> & { createdAt: Date };

async function describe(dataSource: DataSource, ids: string[]): Promise<AdminService[]> {
  const rows = await dataSource.query<Row[]>(
    `SELECT s.id, title, description, category, status, price_cents AS "priceCents",
       duration_minutes AS "durationMinutes", rating_count AS "reviewCount", booked,
       (SELECT jsonb_build_object('id', e.id, 'name', name, 'listed', listed)
        FROM catalogue.establishment e WHERE e.id = s.provider_id) AS provider,
       created_at AS "createdAt"
     FROM catalogue.service s WHERE s.id = ANY ($1)`,
    [ids],
  );
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function serviceList(
  dataSource: DataSource,
  { search, status, category, sort, direction }: AdminServiceFilters,
): Promise<AdminList<AdminService>> {
  const rows = dataSource.createQueryBuilder(Service, 's').where('NOT s.deleted');
  if (status) rows.andWhere({ status });
  if (category) rows.andWhere({ category });
  await whereFoundWithEstablishment(rows, 'catalogue.establishment', search);
  return { rows, orderBy: SORTS[sort], direction, describe: (ids) => describe(dataSource, ids) };
}

export const SERVICE_COLUMNS: CsvColumns<AdminService> = {
  Service: ({ title }) => title,
  Établissement: ({ provider }) => provider?.name,
  Catégorie: ({ category }) => category && CATEGORIES[category].name,
  'Prix (€)': ({ priceCents }) => csvEuros(priceCents),
  'Durée (min)': ({ durationMinutes }) => durationMinutes,
  Statut: ({ status }) => SERVICE_STATUS_LABELS[status],
  'Créé le': ({ createdAt }) => csvInstant(createdAt, ADMIN_TIME_ZONE),
  Identifiant: ({ id }) => id,
};
