import type { ReactNode } from 'react';
import type { Column } from './list-shape';
import styles from './table.module.css';

/** On a phone, each shows its column's heading beside it. */
export function RowCells<Item>({
  columns,
  item,
}: {
  columns: Column<Item>[];
  item: Item;
}): ReactNode {
  return columns.map(({ heading, cell, numeric }) => (
    <td key={heading} data-heading={heading} className={numeric && styles.numeric}>
      <div>{cell(item)}</div>
    </td>
  ));
}
