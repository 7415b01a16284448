import { SqlMigration } from '@belle-heure/service-kit';

export class KeyRotation1798156812500 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE identity.signing_key ADD COLUMN signs_from timestamptz;
    UPDATE identity.signing_key SET signs_from = created_at;
    ALTER TABLE identity.signing_key ALTER COLUMN signs_from SET NOT NULL;
  `;
}
