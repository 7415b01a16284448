import { SqlMigration } from '@belle-heure/service-kit';

export class Imports1798156841000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE booking.import_run (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      kind text NOT NULL,
      file_name text,
      status text NOT NULL,
      headers json NOT NULL,
      survey jsonb,
      settings jsonb,
      rows integer NOT NULL,
      counts jsonb NOT NULL,
      undo jsonb,
      failures integer NOT NULL,
      retry_at timestamptz,
      queued_at timestamptz,
      started_at timestamptz,
      created_at timestamptz NOT NULL,
      purge_at timestamptz
    );
    CREATE INDEX import_run_provider_idx ON booking.import_run (provider_id, created_at);
    CREATE INDEX import_run_queue_idx ON booking.import_run (queued_at) WHERE queued_at IS NOT NULL;
    CREATE INDEX import_run_purge_idx ON booking.import_run (purge_at) WHERE purge_at IS NOT NULL;

    CREATE TABLE booking.import_batch (
      import_id uuid REFERENCES booking.import_run ON DELETE CASCADE,
      position integer,
      rows text NOT NULL,
      PRIMARY KEY (import_id, position)
    );

    CREATE TABLE booking.import_rejection (
      import_id uuid REFERENCES booking.import_run ON DELETE CASCADE,
      line integer,
      content text NOT NULL,
      PRIMARY KEY (import_id, line)
    );

    CREATE TABLE booking.import_mark (
      key uuid PRIMARY KEY,
      import_id uuid NOT NULL REFERENCES booking.import_run ON DELETE CASCADE,
      thing text NOT NULL,
      target_id uuid NOT NULL,
      client_id uuid REFERENCES booking.client ON DELETE CASCADE,
      facts jsonb NOT NULL
    );
    CREATE INDEX import_mark_run_idx ON booking.import_mark (import_id, thing, key);
    CREATE INDEX import_mark_target_idx ON booking.import_mark (target_id);
    CREATE INDEX import_mark_client_idx ON booking.import_mark (client_id);

    CREATE TABLE booking.imported_service (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      fields jsonb NOT NULL,
      withdrawn boolean NOT NULL
    );
    CREATE INDEX imported_service_provider_idx ON booking.imported_service (provider_id);

    CREATE INDEX client_name_key_idx ON booking.client (provider_id, name_key);
    CREATE INDEX service_replica_menu_idx ON booking.service_replica ((state ->> 'providerId'));
  `;
}
