import { SqlMigration } from '@belle-heure/service-kit';

export class Factors1798156811000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE identity.session
      ADD aal text NOT NULL DEFAULT 'aal1',
      ADD amr jsonb NOT NULL DEFAULT '[]',
      ADD user_agent text;

    CREATE TABLE identity.factor (
      id uuid PRIMARY KEY,
      account_id uuid NOT NULL REFERENCES identity.account ON DELETE CASCADE,
      type text NOT NULL,
      friendly_name text NOT NULL,
      sealed_secret text,
      last_step integer,
      phone text,
      verified_at timestamptz,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX factor_account_idx ON identity.factor (account_id);

    CREATE TABLE identity.factor_challenge (
      id uuid PRIMARY KEY,
      account_id uuid NOT NULL REFERENCES identity.account ON DELETE CASCADE,
      factor_id uuid NOT NULL,
      session_id uuid NOT NULL,
      phone text,
      code_hash text,
      created_at timestamptz NOT NULL,
      used_at timestamptz
    );
    CREATE INDEX factor_challenge_account_idx ON identity.factor_challenge (account_id);
    CREATE INDEX factor_challenge_phone_idx ON identity.factor_challenge (phone)
      WHERE phone IS NOT NULL;

    CREATE TABLE identity.recovery_code (
      account_id uuid REFERENCES identity.account ON DELETE CASCADE,
      code_hash text,
      PRIMARY KEY (account_id, code_hash)
    );
  `;
}
