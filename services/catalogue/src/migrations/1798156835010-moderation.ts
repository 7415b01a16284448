import { SqlMigration } from '@belle-heure/service-kit';

export class Moderation1798156835010 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.review ADD removal_reason text;

    ALTER TABLE catalogue.review_report
      DROP CONSTRAINT review_report_pkey,
      ADD id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      ADD status text NOT NULL DEFAULT 'open',
      ADD decided_at timestamptz,
      ADD decision_reason text,
      ADD search_text text NOT NULL DEFAULT '';
    ALTER TABLE catalogue.review_report ALTER id DROP DEFAULT, ALTER search_text DROP DEFAULT;
    CREATE UNIQUE INDEX review_report_once_idx ON catalogue.review_report (review_id, reporter_id);
    CREATE INDEX review_report_created_idx ON catalogue.review_report (created_at, id);
    CREATE INDEX review_report_status_idx ON catalogue.review_report (status, created_at, id);
    CREATE INDEX review_report_search_idx
      ON catalogue.review_report USING gin (search_text public.gin_trgm_ops);
  `;
}
