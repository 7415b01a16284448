import { SqlMigration } from '@belle-heure/service-kit';

export class Clients1798156805000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE booking.client (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      first_name text NOT NULL,
      last_name text,
      phone text,
      email text,
      birthday date,
      address text,
      blocked boolean NOT NULL,
      marketing_consent jsonb,
      first_name_key text NOT NULL,
      name_key text NOT NULL,
      name_text text NOT NULL,
      phone_digits text,
      version integer NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX client_name_idx ON booking.client (provider_id, name_text);
    CREATE INDEX client_phone_idx ON booking.client (provider_id, phone);
    CREATE INDEX client_email_idx ON booking.client (email) WHERE email IS NOT NULL;
    ALTER TABLE booking.booking ADD FOREIGN KEY (client_id) REFERENCES booking.client;

    CREATE TABLE booking.client_tie (
      account_id uuid,
      provider_id uuid,
      relative_key text,
      relative_name text,
      client_id uuid NOT NULL REFERENCES booking.client ON DELETE CASCADE,
      made_by text NOT NULL,
      created_at timestamptz NOT NULL,
      PRIMARY KEY (account_id, provider_id, relative_key)
    );
    CREATE INDEX client_tie_client_idx ON booking.client_tie (client_id);

    CREATE TABLE booking.client_note (
      id uuid PRIMARY KEY,
      client_id uuid NOT NULL REFERENCES booking.client ON DELETE CASCADE,
      text text NOT NULL,
      staff_id uuid,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX client_note_client_idx ON booking.client_note (client_id, created_at);

    CREATE TABLE booking.distinct_pair (
      client_id uuid REFERENCES booking.client ON DELETE CASCADE,
      other_id uuid REFERENCES booking.client ON DELETE CASCADE,
      PRIMARY KEY (client_id, other_id)
    );
    CREATE INDEX distinct_pair_other_idx ON booking.distinct_pair (other_id);

    CREATE INDEX account_replica_email_idx ON booking.account_replica ((state ->> 'verifiedEmail'));
  `;
}
