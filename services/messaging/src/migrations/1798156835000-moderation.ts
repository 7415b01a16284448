import { SqlMigration } from '@belle-heure/service-kit';

export class Moderation1798156835000 extends SqlMigration {
  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;

    ALTER TABLE messaging.conversation_report
      ADD status text NOT NULL DEFAULT 'open',
      ADD decided_at timestamptz,
      ADD decision_reason text,
      ADD search_text text NOT NULL DEFAULT '';
    ALTER TABLE messaging.conversation_report ALTER search_text DROP DEFAULT;
    CREATE INDEX conversation_report_created_idx ON messaging.conversation_report (created_at, id);
    CREATE INDEX conversation_report_status_idx
      ON messaging.conversation_report (status, created_at, id);
    CREATE INDEX conversation_report_reported_idx ON messaging.conversation_report (reported_id);
    CREATE INDEX conversation_report_search_idx
      ON messaging.conversation_report USING gin (search_text public.gin_trgm_ops);
  `;
}
