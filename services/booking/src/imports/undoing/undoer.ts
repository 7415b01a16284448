import type { EntityManager } from 'typeorm';
import type { Mark } from '../import.entities';
import type { Step } from '../step';

/** Takes back what some marks stand for, and resolves to those whose thing must stay. */
export type Undoer = (step: Step, marks: Mark[]) => Promise<Mark[]>;

export const targetsOf = (marks: Mark[]): string[] => marks.map(({ targetId }) => targetId);

/** Those of some rows that any table refers to. The schema is asked, so that none is forgotten. */
export async function findReferenced(
  manager: EntityManager,
  entity: new () => object,
  ids: string[],
  ignored: (new () => object)[] = [],
): Promise<Set<string>> {
  const { dataSource } = manager;
  const selects = dataSource.entityMetadatas
    .filter(({ target }) => !ignored.some((one) => one === target))
    .flatMap(({ foreignKeys }) => foreignKeys)
    .filter(({ referencedEntityMetadata }) => referencedEntityMetadata.target === entity)
    .map(
      ({ entityMetadata: { tablePath }, columnNames: [column] }) =>
        `SELECT "${column}" AS id FROM ${tablePath} WHERE "${column}" = ANY ($1)`,
    );
  const rows = await manager.query<{ id: string }[]>(selects.join(' UNION '), [ids]);
  return new Set(rows.map(({ id }) => id));
}
