import { SqlMigration } from '@belle-heure/service-kit';

export class Practice1798156822000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.establishment
      ADD experience_level text,
      ADD work_schedule text,
      ADD work_location text,
      ADD workplace_type text;
  `;
}
