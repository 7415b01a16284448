import { SqlMigration } from '@belle-heure/service-kit';

export class PlacementAudience1798156824000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.placement
      DROP CONSTRAINT placement_provider_id_fkey,
      ADD version integer NOT NULL DEFAULT 1,
      ADD views integer NOT NULL DEFAULT 0,
      ADD clicks integer NOT NULL DEFAULT 0;
    CREATE INDEX placement_provider_idx ON catalogue.placement (provider_id);
  `;
}
