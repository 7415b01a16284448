import { SqlMigration } from '@belle-heure/service-kit';

export class PrivateAddress1798156851000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.establishment ADD private_address boolean NOT NULL DEFAULT false;
  `;
}
