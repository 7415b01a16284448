import { foldedSql, SqlMigration } from '@belle-heure/service-kit';

export class AdminServices1798156833010 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.service ADD search_text text NOT NULL DEFAULT '';
    UPDATE catalogue.service SET search_text = ${foldedSql('title')};

    CREATE INDEX service_created_idx ON catalogue.service (created_at, id) WHERE NOT deleted;
    CREATE INDEX service_price_idx ON catalogue.service (price_cents, id) WHERE NOT deleted;
    CREATE INDEX service_status_idx ON catalogue.service (status, category) WHERE NOT deleted;
    CREATE INDEX service_category_idx ON catalogue.service (category) WHERE NOT deleted;
    CREATE INDEX service_search_idx ON catalogue.service USING gin (search_text public.gin_trgm_ops);
  `;
}
