import { SqlMigration } from '@belle-heure/service-kit';

export class MailedLinks1798156801000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE identity.mailed_link (
      id uuid PRIMARY KEY,
      token_hash text NOT NULL CONSTRAINT mailed_link_token_key UNIQUE,
      purpose text NOT NULL,
      email text NOT NULL,
      account_id uuid REFERENCES identity.account ON DELETE CASCADE,
      created_at timestamptz NOT NULL,
      expires_at timestamptz NOT NULL,
      used_at timestamptz
    );
    CREATE INDEX mailed_link_email_idx ON identity.mailed_link (email, purpose);
    CREATE INDEX mailed_link_account_idx ON identity.mailed_link (account_id);
    CREATE INDEX mailed_link_expiry_idx ON identity.mailed_link (expires_at);
  `;
}
