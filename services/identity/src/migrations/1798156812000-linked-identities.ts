import { SqlMigration } from '@belle-heure/service-kit';

export class LinkedIdentities1798156812000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE identity.linked_identity (
      id uuid PRIMARY KEY,
      account_id uuid NOT NULL REFERENCES identity.account ON DELETE CASCADE,
      provider text NOT NULL,
      issuer text NOT NULL,
      subject text NOT NULL,
      email text,
      created_at timestamptz NOT NULL,
      CONSTRAINT linked_identity_subject_key UNIQUE (issuer, subject),
      CONSTRAINT linked_identity_account_key UNIQUE (account_id, issuer)
    );

    CREATE TABLE identity.oidc_flow (
      id uuid PRIMARY KEY,
      provider text NOT NULL,
      state_hash text CONSTRAINT oidc_flow_state_key UNIQUE,
      nonce text NOT NULL,
      provider_verifier text NOT NULL,
      code_challenge text NOT NULL,
      redirect_to text NOT NULL,
      session_id uuid REFERENCES identity.session ON DELETE CASCADE,
      code_hash text CONSTRAINT oidc_flow_code_key UNIQUE,
      person jsonb,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX oidc_flow_session_idx ON identity.oidc_flow (session_id);
    CREATE INDEX oidc_flow_expiry_idx ON identity.oidc_flow (expires_at);
  `;
}
