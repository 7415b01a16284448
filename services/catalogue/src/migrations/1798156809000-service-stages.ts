import { SqlMigration } from '@belle-heure/service-kit';

export class ServiceStages1798156809000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.service
      ADD staff_ids uuid[],
      ADD clean_up_minutes integer NOT NULL DEFAULT 0,
      ADD waiting jsonb,
      ADD at_home boolean;
  `;
}
