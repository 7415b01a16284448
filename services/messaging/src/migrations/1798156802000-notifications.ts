import { SqlMigration } from '@belle-heure/service-kit';

export class Notifications1798156802000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE messaging.notification (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      cause text NOT NULL,
      version integer NOT NULL,
      channel text NOT NULL,
      account_id uuid,
      provider_id uuid,
      address text,
      data jsonb,
      status text NOT NULL,
      reason text,
      attempts integer NOT NULL,
      retry_at timestamptz NOT NULL,
      held_until timestamptz,
      expires_at timestamptz NOT NULL,
      created_at timestamptz NOT NULL,
      CONSTRAINT notification_once UNIQUE (kind, cause, version)
    );
    CREATE INDEX notification_waiting ON messaging.notification (channel, retry_at) WHERE status = 'waiting';
    CREATE INDEX notification_by_expiry ON messaging.notification (expires_at);
    CREATE INDEX notification_by_account ON messaging.notification (account_id);

    CREATE TABLE messaging.notification_preference (account_id uuid PRIMARY KEY, choices jsonb NOT NULL);
    CREATE TABLE messaging.sms_usage (day date PRIMARY KEY, sent integer NOT NULL);
    CREATE TABLE messaging.booking_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
  `;
}
