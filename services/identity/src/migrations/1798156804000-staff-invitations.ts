import { SqlMigration } from '@belle-heure/service-kit';

export class StaffInvitations1798156804000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE identity.staff_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
    CREATE TABLE identity.establishment_replica (LIKE identity.staff_replica INCLUDING ALL);

    CREATE TABLE identity.staff_invitation (
      provider_id uuid REFERENCES identity.provider,
      staff_id uuid,
      email text NOT NULL,
      expires_at timestamptz NOT NULL,
      PRIMARY KEY (provider_id, staff_id),
      CONSTRAINT staff_invitation_email_key UNIQUE (provider_id, email)
    );

    ALTER TABLE identity.mailed_link ADD provider_id uuid;
    CREATE INDEX mailed_link_provider_idx ON identity.mailed_link (provider_id)
      WHERE provider_id IS NOT NULL;
  `;
}
