import { SqlMigration } from '@belle-heure/service-kit';

export class Accounts1798156800000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE identity.provider (
      id uuid PRIMARY KEY,
      registration jsonb NOT NULL,
      created_at timestamptz NOT NULL
    );

    CREATE TABLE identity.account (
      id uuid PRIMARY KEY,
      email text NOT NULL CONSTRAINT account_email_key UNIQUE,
      email_confirmed_at timestamptz,
      password_hash text,
      username text NOT NULL,
      username_key text NOT NULL CONSTRAINT account_username_key UNIQUE,
      role text NOT NULL,
      provider_id uuid REFERENCES identity.provider,
      provider_role text,
      staff_id uuid,
      first_name text,
      last_name text,
      phone text,
      referral_source text,
      terms_accepted_at timestamptz,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      CONSTRAINT account_membership_check
        CHECK (num_nonnulls(provider_id, provider_role, staff_id) IN (0, 3))
    );
    CREATE INDEX account_provider_idx ON identity.account (provider_id)
      WHERE provider_id IS NOT NULL;

    CREATE TABLE identity.session (
      id uuid PRIMARY KEY,
      account_id uuid NOT NULL REFERENCES identity.account ON DELETE CASCADE,
      generation integer NOT NULL,
      refreshed_at timestamptz NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX session_account_idx ON identity.session (account_id);
    CREATE INDEX session_refreshed_idx ON identity.session (refreshed_at);

    CREATE TABLE identity.signing_key (
      kid text PRIMARY KEY,
      public_key jsonb NOT NULL,
      sealed_private_key text NOT NULL,
      created_at timestamptz NOT NULL
    );
  `;
}
