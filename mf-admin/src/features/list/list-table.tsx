import { classNames } from '@belle-heure/ui';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from './list-shape';
import { RowCells } from './row-cells';
import styles from './table.module.css';
import type { ListAddress } from './use-list-address';

interface ListTableProps<Item> {
  label: string;
  columns: Column<Item>[];
  items: Item[];
  address: ListAddress;
}

const ORDERS = {
  asc: { aria: 'ascending', icon: ArrowUp },
  desc: { aria: 'descending', icon: ArrowDown },
} as const;

function Heading<Item>({
  column,
  address,
}: {
  column: Column<Item>;
  address: ListAddress;
}): ReactElement {
  const { heading, sort, numeric } = column;
  const order = sort === address.query.sort ? ORDERS[address.query.direction] : undefined;
  const Icon = order?.icon ?? ChevronsUpDown;
  const direction = order === ORDERS.asc ? 'desc' : 'asc';
  return (
    <th
      scope="col"
      aria-sort={order?.aria}
      className={classNames(numeric && styles.numeric, !sort && styles.unsorted)}
    >
      {sort ? (
        <button type="button" onClick={() => address.refine({ sort, direction })}>
          {heading}
          <Icon size={14} aria-hidden />
        </button>
      ) : (
        heading
      )}
    </th>
  );
}

/** A table on wide screens. On a phone each row is a card, under the headings that sort. */
export function ListTable<Item extends { id: string }>(props: ListTableProps<Item>): ReactElement {
  const { label, columns, items, address } = props;
  const [first, ...others] = columns;
  return (
    <table aria-label={label} className={styles.table}>
      <thead>
        <tr>
          {columns.map((column) => (
            <Heading key={column.heading} column={column} address={address} />
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={item.id}>
            <th scope="row">
              <Link to={address.hrefWith({ id: item.id })}>{first?.cell(item)}</Link>
            </th>
            <RowCells columns={others} item={item} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
