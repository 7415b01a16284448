import { SqlMigration } from '@belle-heure/service-kit';

export class OwnerIndex1798156850000 extends SqlMigration {
  protected readonly sql = `
    CREATE INDEX account_owner_idx ON identity.account (provider_id) WHERE provider_role = 'owner';
  `;
}
