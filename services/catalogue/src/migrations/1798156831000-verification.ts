import { SqlMigration } from '@belle-heure/service-kit';

export class Verification1798156831000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.establishment
      ADD verified_siret text,
      ADD verification_version integer NOT NULL DEFAULT 0;
  `;
}
