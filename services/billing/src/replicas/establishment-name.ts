import type { EntityManager } from 'typeorm';

/** The present name, or the one given at sign-up. Null while both replicas lag. */
export const establishmentNameSql = (providerId: string): string => `coalesce(
  (SELECT state ->> 'name' FROM billing.establishment_replica WHERE id = ${providerId}),
  (SELECT state ->> 'name' FROM billing.provider_replica WHERE id = ${providerId}))`;

export async function establishmentName(
  manager: EntityManager,
  providerId: string,
): Promise<string | null> {
  const [{ name }] = await manager.query<[{ name: string | null }]>(
    `SELECT ${establishmentNameSql('$1')} AS name`,
    [providerId],
  );
  return name;
}
