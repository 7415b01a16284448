import { SqlMigration } from '@belle-heure/service-kit';

export class Loyalty1798156806000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE booking.loyalty_programme (
      id uuid PRIMARY KEY REFERENCES booking.agenda,
      rules jsonb NOT NULL
    );

    CREATE TABLE booking.loyalty_card (
      id uuid PRIMARY KEY REFERENCES booking.client ON DELETE CASCADE,
      points bigint NOT NULL,
      visits integer NOT NULL,
      spent_cents bigint NOT NULL,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL
    );

    CREATE TABLE booking.loyalty_transaction (
      id uuid PRIMARY KEY,
      card_id uuid NOT NULL REFERENCES booking.loyalty_card ON DELETE CASCADE,
      card_version integer NOT NULL,
      type text NOT NULL,
      description text NOT NULL,
      points integer NOT NULL,
      visits integer NOT NULL,
      spent_cents integer NOT NULL,
      booking_id uuid,
      terms jsonb,
      staff_id uuid,
      idempotency_key text,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX loyalty_transaction_card_idx ON booking.loyalty_transaction (card_id, created_at);
    CREATE INDEX loyalty_transaction_booking_idx ON booking.loyalty_transaction (booking_id)
      WHERE booking_id IS NOT NULL;
  `;
}
