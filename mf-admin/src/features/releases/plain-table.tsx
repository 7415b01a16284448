import type { ReactElement } from 'react';
import type { Column } from '../list/list-shape';
import { RowCells } from '../list/row-cells';
import styles from '../list/table.module.css';

interface PlainTableProps<Item> {
  label: string;
  columns: Column<Item>[];
  items: Item[];
  keyOf: (item: Item) => string;
}

/** Like a list's table, for a few rows that neither sort nor open. */
export function PlainTable<Item>(props: PlainTableProps<Item>): ReactElement {
  const { label, columns, items, keyOf } = props;
  const [first, ...others] = columns;
  return (
    <table aria-label={label} className={styles.table}>
      <thead>
        <tr>
          {columns.map(({ heading }) => (
            <th key={heading} scope="col" className={styles.unsorted}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={keyOf(item)}>
            <th scope="row">{first?.cell(item)}</th>
            <RowCells columns={others} item={item} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
