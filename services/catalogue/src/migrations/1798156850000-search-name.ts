import { addSearchName, SqlMigration } from '@belle-heure/service-kit';

export class SearchName1798156850000 extends SqlMigration {
  protected readonly sql = `
    ${addSearchName('catalogue', 'establishment', 'name')}
  `;
}
